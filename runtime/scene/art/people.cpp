#include "runtime/scene/art/people.h"

#include "content/model/support/sha256.h"
#include "runtime/scene/art/solids.h"

#include <array>

namespace creel {

Person Person::named(std::string_view id) {
    constexpr std::array<Colour, 8> cloths{
        {{0x3f6f9f}, {0xb5483a}, {0x4f8a5a}, {0x7a5aa0}, {0xd98a3a}, {0x2f8f92}, {0x8a6844}, {0x46506a}}};
    constexpr std::array<Colour, 5> skins{{{0xf4c9a6}, {0xe9b48c}, {0xc98f62}, {0x9c6a46}, {0x74492f}}};
    constexpr std::array<Colour, 5> hairs{{{0x2a2220}, {0x5a3a24}, {0xa5552c}, {0xd9b56a}, {0xd5d5d8}}};
    const auto luck = sha256_digest(id);
    const auto one_of = [&luck](const auto& choices, std::size_t draw) {
        return choices.at(luck.at(draw) % choices.size());
    };
    return {one_of(cloths, 0),
            one_of(skins, 1),
            one_of(hairs, 2),
            one_of(cloths, 3),
            static_cast<Hat>(luck[4] % 4),
            luck[5] % 4 == 0};
}

Mesh person_mesh(const Person& person, Arms arms) {
    Mesh mesh;
    const auto coat = paint(person.coat);
    const auto skin = brightened(paint(person.skin), 1.12F);
    const auto hair = paint(person.hair);
    const auto hat = paint(person.hat_colour);
    const auto dark = paint({0x2c3440});
    for (const auto side : {-1.F, 1.F}) {
        const Vec3 shoulder(0.15F * side, 0.62F, 0);
        const auto hand = arms == Arms::down      ? Vec3(0.22F * side, 0.33F, 0.03F)
                          : arms == Arms::forward ? rod_grip + Vec3(0.03F * side, 0.03F * side, 0)
                                                  : Vec3(0.28F * side, 1.02F, 0.1F);
        solids::box(mesh, {(0.075F * side) - 0.05F, 0, -0.05F}, {(0.075F * side) + 0.05F, 0.28F, 0.06F}, dark,
                    dark);
        solids::pole(mesh, shoulder, hand, 0.065F, 0.05F, brightened(coat, 0.92F));
        solids::lump(mesh, hand - Vec3(0, 0.04F, 0), 0.05F, 0.08F, skin, 1);
        solids::box(mesh, {(0.055F * side) - 0.014F, 0.78F, 0.1F}, {(0.055F * side) + 0.014F, 0.82F, 0.125F},
                    dark, dark);
    }
    solids::pole(mesh, {0, 0.24F, 0}, {0, 0.68F, 0}, 0.23F, 0.17F, coat);
    solids::lump(mesh, {0, 0.65F, 0}, 0.15F, 0.06F, hat, 2);
    solids::box(mesh, {-0.12F, 0.69F, -0.08F}, {0.12F, 0.872F, 0.12F}, skin, skin);
    solids::pole(mesh, {0, 0.7F, -0.04F}, {0, 0.872F, -0.04F}, 0.12F, 0.15F, hair);
    if (person.hat == Hat::brimmed) {
        solids::cone(mesh, {0, 0.87F, 0}, 0.27F, 0.08F, hat);
    } else if (person.hat == Hat::cap) {
        solids::box(mesh, {-0.11F, 0.87F, 0.1F}, {0.11F, 0.89F, 0.23F}, hat, hat);
    }
    solids::lump(mesh, {0, 0.86F, 0.01F}, 0.18F, person.hat == Hat::woollen ? 0.19F : 0.12F,
                 person.hat == Hat::none ? hair : hat, 3);
    return mesh;
}

} // namespace creel
