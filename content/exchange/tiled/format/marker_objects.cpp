#include "content/exchange/tiled/format/marker_objects.h"

#include "content/exchange/tiled/format/projection.h"
#include "content/model/findings/finding_codes.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace creel::tiled {
namespace {

using Role = TiledMarker::Role;

struct Sighting {
    TiledMarker marker;
    /// The 2 of `block 2` or of `block B`.
    int rank = INT_MAX;
    bool is_visible = true;
};

std::optional<Sighting> marker_called(std::string_view name) {
    static const QRegularExpression pattern(
        R"(^(?:(angler)|(centre|center)|(start)|block(?:_?point)?(?:_?(\d{1,6})|_([a-z]))?)$)");
    constexpr std::size_t longest = 30;
    const auto match =
        name.empty() || name.size() > longest ? QRegularExpressionMatch() : pattern.match(folded(name));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    switch (const auto group = match.lastCapturedIndex()) {
    case 0:
        return Sighting{};
    case 4:
        return Sighting{.rank = match.captured(group).toInt()};
    case 5:
        return Sighting{.rank = match.captured(group).front().unicode() - u'a' + 1};
    default:
        return Sighting{.marker = {static_cast<Role>(group - 1)}};
    }
}

/// The middle of a polygon's or a line's bounds, from its object's position.
QPointF middle_of_outline(const Node& object) {
    std::optional<std::pair<QPointF, QPointF>> bounds;
    const auto add = [&bounds](double x, double y) {
        const auto [low, high] = bounds.value_or(std::pair{QPointF(x, y), QPointF(x, y)});
        bounds = {{std::min(low.x(), x), std::min(low.y(), y)},
                  {std::max(high.x(), x), std::max(high.y(), y)}};
    };
    for (const auto& point : object.list(object.has("polygon") ? "polygon" : "polyline")) {
        add(point.number("x"), point.number("y"));
    }
    for (auto rest = object.text("polygon"); !rest.empty();) {
        const auto point = rest.substr(0, rest.find(' '));
        add(parse_number(point.substr(0, point.find(','))).value_or(0),
            parse_number(point.substr(point.find(',') + 1)).value_or(0));
        rest = trimmed(rest.substr(point.size()));
    }
    return bounds ? (bounds->first + bounds->second) / 2 : QPointF();
}

QPointF turned(QPointF point, double degrees) {
    const auto angle = degrees * std::numbers::pi / 180;
    return {(point.x() * std::cos(angle)) - (point.y() * std::sin(angle)),
            (point.x() * std::sin(angle)) + (point.y() * std::cos(angle))};
}

/// Where a tile object's position lies within its picture, from 0 to 1.
QPointF anchor_of(std::string_view alignment, bool is_isometric) {
    if (alignment.empty() || alignment == "unspecified") {
        return {is_isometric ? 0.5 : 0, 1};
    }
    const auto along = [](bool at_start, bool at_end) { return at_start ? 0 : at_end ? 1 : 0.5; };
    return {along(alignment.ends_with("left"), alignment.ends_with("right")),
            along(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

class MarkerReader {
public:
    MarkerReader(const Node& map, Cell origin, Cell size, MapFiles& files)
        : map_(map), projection_(map), origin_(origin), size_(size), files_(files) {}

    std::optional<Sighting> read(const Node& object, const ObjectLayer& layer) {
        if (is_something_else(object)) {
            return std::nullopt;
        }
        const auto model = template_of(object);
        const Instance instance{object, model ? first_object(*model) : object,
                                model && !object.has("gid") ? *model : map_};
        auto sighting = marker_called(instance.with("name").text("name"));
        if (!sighting) {
            sighting = marker_called(class_of(instance));
        }
        if (sighting) {
            const auto middle =
                projection_.from_object({object.number("x"), object.number("y")}) +
                projection_.from_screen(layer.offset +
                                        turned(instance.is_tile() ? to_tile(instance) : to_shape(instance),
                                               instance.number("rotation")));
            sighting->marker.cell = {cell_of(middle.x() - origin_.x, size_.x),
                                     cell_of(middle.y() - origin_.y, size_.y)};
            sighting->marker.line = object.value().line();
            sighting->is_visible = layer.is_visible && instance.with("visible").flag("visible", true) &&
                                   instance.with("opacity").number("opacity", 1) > 0;
        }
        return sighting;
    }

private:
    /// An object, and its template's, which gives what it lacks.
    struct Instance {
        Node own;
        Node model;
        /// The map or the template, whichever has the tileset that its `gid` is of.
        Node tile_owner;

        const Node& with(std::string_view key) const { return own.has(key) ? own : model; }
        double number(std::string_view key) const { return with(key).number(key); }
        bool is_tile() const { return with("gid").has("gid"); }
    };

    /// Whether it is no marker, whatever its template and its tile say. Their files are then not needed.
    static bool is_something_else(const Node& object) {
        return object.has("name") && !marker_called(object.text("name")) && !object.class_name().empty() &&
               !marker_called(object.class_name());
    }

    /// A point on a grid line is in the cell after it, however the division rounded, unless the map ends
    /// there.
    static int cell_of(double position, int cells) {
        constexpr double far = 1e9;
        constexpr double slack = 1e-6;
        if (std::abs(position - cells) <= slack) {
            return cells - 1;
        }
        return std::isnan(position) ? -1
                                    : static_cast<int>(std::floor(std::clamp(position, -far, far) + slack));
    }

    static Node first_object(const Node& model) {
        const auto* objects = model["objects"].value().list();
        return objects != nullptr && !objects->empty() ? Node(objects->front(), model.file())
                                                       : model["object"];
    }

    std::optional<Node> template_of(const Node& object) {
        const auto name = object.text("template");
        if (name.empty()) {
            return std::nullopt;
        }
        const auto [known, is_new] = templates_.try_emplace(name);
        if (!is_new) {
            return known->second;
        }
        const auto model = files_.linked(object, "template", "template");
        if (model && first_object(*model).has("template")) {
            model->refuse(phrase("This template names another template, which Tiled does not allow."));
        }
        if (!model) {
            object.refuse(
                {phrase(
                     "The map needs its template %1, which says what its objects are. Put it there, or detach the objects from it in Tiled. %2"),
                 {in_quotes(name), model.error()}},
                codes::missing_template);
        }
        return known->second = *model;
    }

    TileLook look_of(const Instance& instance) {
        const auto& owner = instance.tile_owner;
        return tilesets_.try_emplace(&owner.value(), owner, files_)
            .first->second.look(parse_gid(instance.with("gid").text("gid")).value_or(0));
    }

    /// Its own, or else its template's, or else its tile's.
    std::string_view class_of(const Instance& instance) {
        const auto given = (instance.own.class_name().empty() ? instance.model : instance.own).class_name();
        return given.empty() && instance.is_tile() ? look_of(instance).class_name : given;
    }

    /// From an object's position to its middle, in pixels on the screen, before it is turned.
    QPointF to_shape(const Instance& instance) {
        const auto& outlined =
            instance.own.has("polygon") || instance.own.has("polyline") ? instance.own : instance.model;
        const auto [outline, is_new] = outlines_.try_emplace(&outlined.value());
        if (is_new) {
            outline->second = middle_of_outline(outlined);
        }
        const auto middle =
            outline->second + (QPointF(instance.number("width"), instance.number("height")) / 2);
        return projection_.to_screen(projection_.from_object(middle));
    }

    /// The same for a tile object. On an isometric map it stands on the cell at its foot.
    QPointF to_tile(const Instance& instance) {
        const auto look = look_of(instance);
        const auto cell = projection_.cell_size();
        const auto either = [](double wanted, double otherwise) { return wanted > 0 ? wanted : otherwise; };
        const QPointF natural(either(look.size.x(), cell.x()), either(look.size.y(), cell.y()));
        const QPointF size(either(instance.number("width"), natural.x()),
                           either(instance.number("height"), natural.y()));
        // The offset is stretched with the picture.
        const QPointF offset(look.offset.x() * size.x() / natural.x(),
                             look.offset.y() * size.y() / natural.y());
        const auto anchor = anchor_of(look.alignment, projection_.is_isometric());
        const QPointF foot((0.5 - anchor.x()) * size.x(), (1 - anchor.y()) * size.y());
        if (!projection_.is_isometric()) {
            return foot + offset - QPointF(0, size.y() / 2);
        }
        return foot + QPointF(offset.x(), projection_.displacement(size, offset).y() -
                                              (std::min(size.y(), cell.y()) / 2));
    }

    Node map_;
    Projection projection_;
    Cell origin_;
    Cell size_;
    MapFiles& files_;
    std::map<std::string_view, std::optional<Node>> templates_;
    std::map<const Value*, Tilesets> tilesets_;
    std::map<const Value*, QPointF> outlines_;
};

} // namespace

void read_markers(const Node& map, std::span<const ObjectLayer> layers, Cell origin, MapFiles& files,
                  TiledMap& into) {
    MarkerReader reader(map, origin, {into.width, into.height}, files);
    std::vector<Sighting> sightings;
    std::set<Role> shown;
    for (const auto& layer : layers) {
        for (const auto& object : layer.node.list("objects")) {
            if (const auto sighting = reader.read(object, layer)) {
                sightings.push_back(*sighting);
                if (sighting->is_visible) {
                    shown.insert(sighting->marker.role);
                }
            }
        }
    }
    std::ranges::stable_sort(sightings, {}, &Sighting::rank);
    // A designer may hide the markers to paint under them, or keep a spare one hidden.
    for (const auto& sighting : sightings) {
        if (sighting.is_visible || !shown.contains(sighting.marker.role)) {
            into.markers.push_back(sighting.marker);
        }
    }
}

} // namespace creel::tiled
