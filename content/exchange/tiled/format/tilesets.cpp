#include "content/exchange/tiled/format/tilesets.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"
#include "content/model/support/symbols.h"

#include <QFileInfo>

namespace creel::tiled {
namespace {

/// Cut short, since each tile keeps a copy.
std::string label_from(std::string_view text) {
    constexpr std::size_t longest = 200;
    return QString::fromUtf8(QByteArrayView(text.substr(0, longest))).toStdString();
}

std::string file_name_in(std::string_view path) {
    return label_from(path.substr(path.find_last_of("/\\") + 1));
}

char32_t parse_symbol(const Value* value) {
    const auto* text = value != nullptr ? value->text() : nullptr;
    if (text == nullptr) {
        return 0;
    }
    if (text->starts_with("U+")) {
        const char32_t code = QByteArray::fromStdString(*text).mid(2).toUInt(nullptr, 16);
        return code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code) ? code : 0;
    }
    const auto symbols = symbols_of(label_from(*text));
    return symbols.size() == 1 ? symbols.front() : 0;
}

/// Before Tiled 1.2, JSON held them by name.
void add_properties(TiledTile& tile, const Node& properties) {
    constexpr std::size_t most = 200;
    const auto add = [&tile](std::string_view name, const Value& value) {
        if (tile.properties.object() == nullptr || tile.properties.object()->size() < most) {
            tile.properties[folded(name).toStdString()] =
                value.flag() != nullptr ? value : Value(label_from(spelling(value)));
        }
    };
    if (const auto* members = properties.value().object()) {
        for (const auto& [name, value] : *members) {
            add(name, value);
        }
    } else if (const auto* items = properties.value().list()) {
        for (const auto& item : *items) {
            const Node property(item, properties.file());
            // A flag or a count that happens to be called `tile` names nothing.
            if (folded(property.text("name")) != u"tile" || !property.has("type") ||
                property.text("type") == "string") {
                add(property.text("name"), property["value"].value());
            }
        }
    }
    if (const auto* named = tile.properties.find("tile"); named != nullptr && !spelling(*named).empty()) {
        tile.names = spelling(*named);
    }
    tile.symbol = parse_symbol(tile.properties.find("symbol"));
}

/// A list of tiles with ids or, before Tiled 1.2, tiles by id.
std::vector<std::pair<std::uint32_t, Node>> numbered(const Node& root, std::string_view key) {
    std::vector<std::pair<std::uint32_t, Node>> tiles;
    const auto add = [&tiles](std::string_view id, const Node& tile) {
        const auto number = parse_gid(id);
        if (!number) {
            tile.refuse({phrase("A tile's id is %1, but must be a whole number."), {in_quotes(id)}});
        }
        tiles.emplace_back(*number, tile);
    };
    for (const auto& tile : root.list(key)) {
        add(tile.text("id"), tile);
    }
    if (const auto* members = root[key].value().object()) {
        for (const auto& [id, tile] : *members) {
            add(id, Node(tile, root.file()));
        }
    }
    return tiles;
}

/// A tile of an image collection has a size of its own, which since Tiled 1.9 may be a part of its image.
TileLook look_of(const Node& tile, TileLook look) {
    look.size = {tile.number("width", tile.number("imagewidth", look.size.x())),
                 tile.number("height", tile.number("imageheight", look.size.y()))};
    look.class_name = tile.class_name();
    return look;
}

} // namespace

Tilesets::Tilesets(const Node& owner, MapFiles& files) : owner_(owner), files_(files) {
    auto entries = owner.list("tilesets");
    if (owner.has("tileset")) {
        entries.push_back(owner["tileset"]);
    }
    constexpr std::size_t most = 2000;
    if (entries.size() > most) {
        owner.refuse({phrase("There are more than %1 tilesets, which is the limit."), {most}}, codes::limit);
    }
    // An empty tileset starts where the next one does.
    for (const auto& entry : entries) {
        by_first_gid_.insert_or_assign(static_cast<Gid>(std::max(1, entry.whole("firstgid", 1))),
                                       Tileset{entry});
    }
}

TiledTile Tilesets::tile(Gid gid, std::optional<Cell> first_cell) {
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin()) {
        owner_.refuse({phrase("The cell at %1 has tile %2, which is in none of the map's tilesets."),
                       {first_cell.value_or(Cell()), gid}});
    }
    auto& [first_gid, tileset] = *std::prev(after);
    if (!tileset.is_read) {
        read(tileset);
    }
    tileset.is_painted = true;
    const auto described = tileset.described.find(gid - first_gid);
    auto tile = described != tileset.described.end() ? described->second : tileset.plain;
    tile.number = gid - first_gid;
    tile.first_cell = first_cell;
    return tile;
}

std::vector<Gid> Tilesets::named_tiles() const {
    std::vector<Gid> gids;
    for (const auto& [first_gid, tileset] : by_first_gid_) {
        const auto next = by_first_gid_.upper_bound(first_gid);
        for (const auto& [number, tile] : tileset.described) {
            if (tileset.is_painted && !tile.names.empty() &&
                (next == by_first_gid_.end() || first_gid + number < next->first)) {
                gids.push_back(first_gid + number);
            }
        }
    }
    return gids;
}

TileLook Tilesets::look(Gid gid) {
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin()) {
        return {};
    }
    auto& [first_gid, tileset] = *std::prev(after);
    if (!tileset.is_read) {
        read(tileset);
    }
    const auto own = tileset.looks.find(gid - first_gid);
    return own != tileset.looks.end() ? own->second : tileset.plain_look;
}

TileLook Tilesets::look_if_known(Gid gid) {
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin()) {
        return {};
    }
    auto& tileset = std::prev(after)->second;
    tileset.is_missing = tileset.is_missing || (!tileset.is_read && !root_of(tileset));
    return tileset.is_missing ? TileLook() : look(gid);
}

tl::expected<Node, Message> Tilesets::root_of(const Tileset& tileset) {
    if (tileset.entry.text("source").empty()) {
        return tileset.entry;
    }
    auto root = files_.linked(tileset.entry, "source", "tileset");
    if (root && root->has("source")) {
        root->refuse(phrase("This tileset only names another file. Have the map name that one."));
    }
    return root;
}

void Tilesets::read(Tileset& tileset) {
    const auto root = root_of(tileset);
    if (!root) {
        tileset.entry.refuse(
            {phrase(
                 "The map needs its tileset %1, which says what its tiles are. Put it there, or embed it in the map. %2"),
             {in_quotes(tileset.entry.text("source")), root.error()}},
            codes::missing_tileset);
    }
    tileset.is_read = true;
    tileset.plain_look = {.size = {root->number("tilewidth"), root->number("tileheight")},
                          .offset = {(*root)["tileoffset"].number("x"), (*root)["tileoffset"].number("y")},
                          .alignment = root->text("objectalignment")};
    auto& plain = tileset.plain;
    plain.tileset = label_from(root->text("name"));
    plain.picture = file_name_in(root->text("image"));
    if (!plain.picture.empty()) {
        plain.picture += QStringLiteral(", %1x%2")
                             .arg(root->whole("tilewidth"))
                             .arg(root->whole("tileheight"))
                             .toStdString();
    }
    const auto copy = ++namesakes_[{plain.tileset, plain.picture}];
    const auto which = copy > 1 ? ", copy " + std::to_string(copy) : std::string();
    plain.picture += which;
    const auto describe = [&](std::uint32_t number) -> TiledTile& {
        if (++described_ > limits::records) {
            root->refuse(
                {phrase("The tilesets describe more than %1 tiles, which is the limit."), {limits::records}},
                codes::limit);
        }
        return tileset.described.try_emplace(number, plain).first->second;
    };
    for (const auto& [number, written] : numbered(*root, "tiles")) {
        auto& tile = describe(number);
        tileset.looks[number] = look_of(written, tileset.plain_look);
        tile.names = label_from(written.class_name());
        if (written.has("image")) {
            tile.picture = file_name_in(written.text("image")) + which;
        }
        add_properties(tile, written["properties"]);
    }
    for (const auto& [number, properties] : numbered(*root, "tileproperties")) {
        add_properties(describe(number), properties);
    }
}

std::string symbol_text(char32_t symbol) {
    return QChar::isPrint(symbol) && !QChar::isSpace(symbol)
               ? to_utf8(symbol)
               : QStringLiteral("U+%1")
                     .arg(static_cast<uint>(symbol), 4, 16, QChar(u'0'))
                     .toUpper()
                     .toStdString();
}

} // namespace creel::tiled
