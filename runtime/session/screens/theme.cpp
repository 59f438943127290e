#include "runtime/session/screens/theme.h"

#include "runtime/scene/mesh.h"

#include <algorithm>

namespace creel {
namespace {

bool is_light(Colour colour) {
    return glm::dot(Vec3(paint(colour)), Vec3(0.3F, 0.59F, 0.11F)) > 0.55F;
}

Colour blend(Colour from, Colour to, float share) {
    return colour_of(mix(paint(from), paint(to), share));
}

Colour legible_on(Colour ground) {
    return is_light(ground) ? blend(ground, {0x000000}, 0.86F) : theme::text;
}

class Recolouring {
public:
    explicit Recolouring(const GameTheme& own)
        : panel_(own.panel.value_or(theme::night)), text_(own.text.value_or(legible_on(panel_))),
          button_(own.button.value_or(own.panel ? blend(panel_, text_, 0.22F) : theme::button)),
          accent_(own.accent.value_or(gold)) {}

    /// `ground` is the built-in colour that it stands on.
    void apply(Element& element, Colour ground) const {
        auto& look = element.look;
        ground = look.fill.opacity > 0x80 ? Colour{look.fill.rgb} : ground;
        ground = look.outline.opacity > 0x80 ? Colour{look.outline.rgb} : ground;
        look.ink.rgb = (element.kind == Element::Kind::text ? ink_for({look.ink.rgb}, ground)
                                                            : surface_for({look.ink.rgb}))
                           .rgb;
        for (auto* surface : {&look.fill, &look.border, &look.outline}) {
            surface->rgb = surface_for({surface->rgb}).rgb;
        }
        for (auto& child : element.children) {
            apply(child, ground);
        }
    }

private:
    Colour surface_for(Colour usual) const {
        for (const auto& [from, to] : {std::pair{theme::night, panel_},
                                       {theme::button, button_},
                                       {theme::inset, blend(panel_, text_, 0.08F)},
                                       {theme::current_row, blend(panel_, text_, 0.15F)},
                                       {gold, accent_}}) {
            if (usual == from) {
                return to;
            }
        }
        return usual;
    }

    Colour ink_for(Colour usual, Colour ground) const {
        const auto under = surface_for(ground);
        if (ground == gold) {
            return legible_on(under);
        }
        if (usual == theme::text || usual == theme::muted) {
            const auto plain = is_light(under) == is_light(text_) ? legible_on(under) : text_;
            return usual == theme::text ? plain : blend(plain, under, 0.3F);
        }
        // A colour with a meaning keeps its hue.
        const auto ink = surface_for(usual);
        return under != ground && is_light(ink) == is_light(under) ? blend(ink, legible_on(under), 0.6F)
                                                                   : ink;
    }

    Colour panel_;
    Colour text_;
    Colour button_;
    Colour accent_;
};

} // namespace

void apply_theme(Element& root, const GameTheme& own) {
    if (own.panel || own.button || own.text || own.accent) {
        Recolouring(own).apply(root, theme::night);
    }
}

void enlarge_text(Element& root) {
    if (auto& look = root.look; root.kind == Element::Kind::text && look.font_size < 20) {
        look.least_font_size =
            look.most_lines > 1 ? look.least_font_size : look.least_font_size.value_or(look.font_size);
        look.font_size += 3;
        look.most_lines += look.most_lines > 2 ? 2 : 0;
    }
    for (auto& child : root.children) {
        enlarge_text(child);
    }
}

} // namespace creel
