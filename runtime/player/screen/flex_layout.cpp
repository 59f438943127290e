#include "runtime/player/screen/flex_layout.h"

#include "runtime/player/screen/text_size.h"

#include <algorithm>
#include <numeric>

namespace creel {
namespace {

float clamped_size(float size, float least, float most) {
    return std::max(least, std::min(size, most));
}

float gaps_of(const ScreenNode& node) {
    return node.layout.gap * static_cast<float>(std::max<std::size_t>(1, node.children.size()) - 1);
}

float offset_for(Align align, float spare) {
    return align == Align::centre ? spare / 2 : align == Align::end ? spare : 0;
}

float natural_width(const ScreenNode& node) {
    const auto& layout = node.layout;
    if (layout.width) {
        return clamped_size(*layout.width, layout.least.x, layout.most.x);
    }
    const bool is_across = layout.flow == Layout::Flow::row || layout.flow == Layout::Flow::wrapping_row;
    auto width = node.kind == Element::Kind::text ? static_cast<float>(text_size(node, layout.most.x).width())
                 : is_across                      ? gaps_of(node)
                                                  : 0;
    for (const auto& child : node.children) {
        const auto own = child->layout.pin ? 0 : natural_width(*child);
        width = is_across ? width + own : std::max(width, own);
    }
    return clamped_size(width + (2 * layout.padding.x), layout.least.x, layout.most.x);
}

/// Of a column's child.
float width_in(const ScreenNode& parent, const ScreenNode& child, float room) {
    if (child.layout.width) {
        return natural_width(child);
    }
    return parent.layout.align == Align::stretch
               ? clamped_size(room, child.layout.least.x, child.layout.most.x)
               : std::min(room, natural_width(child));
}

/// Shares out what is left of the room, or what it lacks, along a flow. `axis` is 0 for x.
std::vector<float> shared_out(const ScreenNode& node, std::vector<float> sizes, float room, int axis) {
    std::vector<float> giving;
    float growth = 0;
    for (std::size_t index = 0; const auto& child : node.children) {
        const auto& layout = child->layout;
        const bool is_fixed =
            axis == 0 ? layout.width.has_value() : layout.height || child->kind == Element::Kind::text;
        sizes[index] = layout.grow > 0 ? 0 : sizes[index];
        giving.push_back(layout.shrinks && !is_fixed ? sizes[index] : 0);
        growth += layout.grow;
        ++index;
    }
    const auto spare = room - gaps_of(node) - std::reduce(sizes.begin(), sizes.end());
    const auto given = std::reduce(giving.begin(), giving.end());
    for (std::size_t index = 0; const auto& child : node.children) {
        const auto share = spare >= 0 ? (growth > 0 ? child->layout.grow / growth : 0)
                                      : (given > 0 ? giving[index] / given : 0);
        sizes[index] =
            clamped_size(sizes[index] + (spare * share), child->layout.least[axis], child->layout.most[axis]);
        ++index;
    }
    return sizes;
}

std::vector<float> row_widths(const ScreenNode& node, float room) {
    std::vector<float> widths;
    std::ranges::transform(node.children, std::back_inserter(widths),
                           [](const auto& child) { return natural_width(*child); });
    return shared_out(node, std::move(widths), room, 0);
}

float height_for(const ScreenNode& node, float width);

std::vector<float> column_heights(const ScreenNode& node, float room) {
    std::vector<float> heights;
    std::ranges::transform(node.children, std::back_inserter(heights), [&](const auto& child) {
        return height_for(*child, width_in(node, *child, room));
    });
    return heights;
}

/// Of a wrapping row's children, from its inner corner.
std::vector<QRectF> wrapped_places(const ScreenNode& node, float room) {
    std::vector<QRectF> places;
    QRectF line;
    for (const auto& child : node.children) {
        const auto width = std::min(room, natural_width(*child));
        const auto left = places.empty() ? 0 : line.right() + node.layout.gap;
        const bool wraps = left + width > room;
        places.emplace_back(wraps ? 0 : left, wraps ? line.bottom() + node.layout.gap : line.top(), width,
                            height_for(*child, width));
        line = wraps ? places.back() : line.united(places.back());
    }
    return places;
}

float content_height(const ScreenNode& node, float room) {
    float height = 0;
    if (node.kind == Element::Kind::text) {
        height = static_cast<float>(text_size(node, room).height());
    } else if (node.layout.flow == Layout::Flow::column) {
        const auto heights = column_heights(node, room);
        height = gaps_of(node) + std::reduce(heights.begin(), heights.end());
    } else if (node.layout.flow == Layout::Flow::row) {
        for (std::size_t index = 0; const auto width : row_widths(node, room)) {
            height = std::max(height, height_for(*node.children[index++], width));
        }
    } else if (node.layout.flow == Layout::Flow::wrapping_row) {
        for (const auto& place : wrapped_places(node, room)) {
            height = std::max(height, static_cast<float>(place.bottom()));
        }
    }
    return height;
}

float height_for(const ScreenNode& node, float width) {
    const auto& layout = node.layout;
    const auto height = layout.height
                            ? *layout.height
                            : content_height(node, width - (2 * layout.padding.x)) + (2 * layout.padding.y);
    return clamped_size(height, layout.least.y, layout.most.y);
}

std::vector<QRectF> column_places(ScreenNode& node, Vec2 room) {
    auto heights = column_heights(node, room.x);
    node.content_height = gaps_of(node) + std::reduce(heights.begin(), heights.end());
    if (node.kind != Element::Kind::list) {
        heights = shared_out(node, std::move(heights), room.y, 1);
    }
    std::vector<QRectF> places;
    auto top =
        offset_for(node.layout.justify, room.y - gaps_of(node) - std::reduce(heights.begin(), heights.end()));
    for (const auto& child : node.children) {
        const auto width = width_in(node, *child, room.x);
        places.emplace_back(offset_for(node.layout.align, room.x - width), top, width,
                            heights[places.size()]);
        top += heights[places.size() - 1] + node.layout.gap;
    }
    return places;
}

std::vector<QRectF> row_places(const ScreenNode& node, Vec2 room) {
    const auto widths = row_widths(node, room.x);
    std::vector<QRectF> places;
    auto left =
        offset_for(node.layout.justify, room.x - gaps_of(node) - std::reduce(widths.begin(), widths.end()));
    for (const auto& child : node.children) {
        const auto width = widths[places.size()];
        const auto height =
            node.layout.align == Align::stretch && !child->layout.height ? room.y : height_for(*child, width);
        places.emplace_back(left, offset_for(node.layout.align, room.y - height), width, height);
        left += width + node.layout.gap;
    }
    return places;
}

std::vector<QRectF> stack_places(const ScreenNode& node, Vec2 room) {
    std::vector<QRectF> places;
    for (const auto& child : node.children) {
        auto size = room;
        Vec2 corner;
        if (const auto& pin = child->layout.pin) {
            size.x = natural_width(*child);
            size.y = height_for(*child, size.x);
            corner = (room * pin->share) + pin->offset - (size * pin->anchor);
        }
        places.emplace_back(corner.x, corner.y, size.x, size.y);
    }
    return places;
}

} // namespace

void lay_out(ScreenNode& node, const QRectF& place) {
    node.place = place;
    const auto& layout = node.layout;
    const auto room = Vec2(place.width(), place.height()) - (2.F * layout.padding);
    const auto places = layout.flow == Layout::Flow::column  ? column_places(node, room)
                        : layout.flow == Layout::Flow::row   ? row_places(node, room)
                        : layout.flow == Layout::Flow::stack ? stack_places(node, room)
                                                             : wrapped_places(node, room.x);
    for (std::size_t index = 0; index < places.size(); ++index) {
        lay_out(*node.children[index], places[index].translated(layout.padding.x, layout.padding.y));
    }
}

} // namespace creel
