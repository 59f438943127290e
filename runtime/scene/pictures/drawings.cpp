#include "runtime/scene/pictures/drawings.h"

#include "content/model/support/sha256.h"
#include "runtime/scene/art/colours.h"
#include "runtime/scene/pictures/sketch.h"

#include <array>
#include <cmath>

namespace creel {
namespace {

constexpr Colour steel{0xb8c6d0};
constexpr Colour dark_steel{0x5d6c7a};
constexpr Colour cork{0xd2a468};
constexpr Colour pencil{0x26303c};
constexpr Colour paper{0xf3e7c4};
constexpr Colour scarlet{0xe2543e};

Colour colour_for(std::string_view id, std::span<const Colour> choices) {
    return choices[sha256_digest(id)[0] % choices.size()];
}

void draw_hook(Sketch& sketch, float left, Colour colour) {
    sketch.stroke({{left + 40, 22}, {left + 40, 66}}, 6, colour);
    sketch.arc({left + 20, 66}, 20, 0, 180, 6, colour);
    sketch.shape({{left - 3, 68}, {left, 44}, {left + 12, 64}}, colour);
    sketch.arc({left + 40, 15}, 7, 0, 360, 4, colour);
}

void draw_rod(Sketch& sketch, Colour colour) {
    sketch.stroke({{88, 12}, {88, 56}}, 2, steel);
    sketch.dot({88, 62}, 7, scarlet);
    sketch.stroke({{14, 88}, {44, 42}}, 7, colour);
    sketch.stroke({{44, 42}, {64, 22}, {88, 12}}, 4.5F, colour);
    sketch.stroke({{12, 91}, {24, 72}}, 11, cork);
    sketch.dot({38, 72}, 10, dark_steel);
    sketch.dot({38, 72}, 4, steel);
}

void draw_star(Sketch& sketch, Vec2 middle, float radius, Colour colour) {
    std::vector<Vec2> points{middle};
    for (int corner = 0; corner <= 10; ++corner) {
        const auto angle = glm::radians(36.F * static_cast<float>(corner));
        points.push_back(middle +
                         (Vec2(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.48F)));
    }
    sketch.shape(points, colour);
}

void draw_hat(Sketch& sketch, const Person& person) {
    const auto colour = person.hat == Hat::none ? person.hair : person.hat_colour;
    sketch.shape({{50, 34}, {25, 38}, {28, 20}, {39, 11}, {61, 11}, {72, 20}, {75, 38}}, colour);
    if (person.hat == Hat::brimmed) {
        sketch.oval({50, 32}, {39, 7}, darker(colour, 0.14F));
    } else if (person.hat == Hat::cap) {
        sketch.oval({56, 34}, {30, 5}, darker(colour, 0.3F));
    } else if (person.hat == Hat::woollen) {
        sketch.stroke({{28, 32}, {72, 32}}, 10, lighter(colour, 0.25F));
        sketch.dot({50, 9}, 6, lighter(colour, 0.5F));
    }
}

} // namespace

Image portrait(const Person& person, int side) {
    Sketch sketch;
    sketch.oval({50, 46}, {28, 27}, person.hair);
    sketch.oval({50, 104}, {42, 30}, person.coat);
    sketch.stroke({{36, 78}, {50, 83}, {64, 78}}, 10, lighter(person.hat_colour, 0.15F));
    sketch.oval({50, 50}, {22, 26}, person.skin);
    for (const auto eye : {40.F, 60.F}) {
        sketch.dot({50 + (1.45F * (eye - 50)), 58}, 4.5F,
                   colour_of(mix(paint(person.skin), paint(scarlet), 0.22F)));
        sketch.dot({eye, 49}, 2.8F, pencil);
        sketch.stroke({{eye - 4, 42.5F}, {eye + 4, eye < 50 ? 42.F : 41.F}}, 2, darker(person.hair, 0.2F));
        if (person.has_glasses) {
            sketch.arc({eye, 49}, 8, 0, 360, 1.8F, pencil);
        }
    }
    sketch.stroke({{50, 51}, {52, 58}, {49, 58.5F}}, 2, darker(person.skin, 0.2F));
    sketch.arc({50, 54}, 12, 60, 125, 2.2F, darker(person.skin, 0.5F));
    draw_hat(sketch, person);
    return sketch.finished(side);
}

Image gear_picture(GearSlot slot, std::string_view id, int side) {
    constexpr std::array<Colour, 7> colours{
        {{0x4f9f6a}, {0x4a8fd0}, {0xd9a03a}, {0xc8584a}, {0x9a72c8}, {0xb07c48}, {0x3fb0b0}}};
    const auto colour = colour_for(id, colours);
    Sketch sketch;
    switch (slot) {
    case GearSlot::rod:
        draw_rod(sketch, colour);
        break;
    case GearSlot::line:
        sketch.stroke({{70, 60}, {88, 70}, {84, 90}}, 3, colour);
        sketch.block({26, 22}, {70, 78}, colour);
        for (const auto y : {34.F, 46.F, 58.F, 70.F}) {
            sketch.stroke({{27, y}, {69, y - 5}}, 2, lighter(colour, 0.4F));
        }
        sketch.stroke({{20, 19}, {76, 19}}, 10, cork);
        sketch.stroke({{20, 81}, {76, 81}}, 10, cork);
        break;
    case GearSlot::reel:
        sketch.stroke({{28, 12}, {64, 12}}, 7, dark_steel);
        sketch.block({42, 12}, {50, 30}, dark_steel);
        sketch.dot({46, 56}, 33, colour);
        sketch.dot({46, 56}, 23, darker(colour, 0.35F));
        sketch.stroke({{46, 56}, {80, 74}}, 7, steel);
        sketch.dot({83, 76}, 9, cork);
        break;
    case GearSlot::hook:
        draw_hook(sketch, 30, steel);
        sketch.stroke({{70, 28}, {70, 40}}, 10, colour);
        break;
    case GearSlot::bobber:
        sketch.stroke({{50, 6}, {50, 94}}, 5, cork);
        sketch.oval({50, 54}, {23, 28}, paper);
        sketch.shape({{27, 54}, {30, 40}, {38, 30}, {50, 26}, {62, 30}, {70, 40}, {73, 54}}, colour);
        break;
    case GearSlot::sinker:
        sketch.arc({50, 16}, 8, 0, 360, 4, steel);
        sketch.shape({{50, 20}, {72, 58}, {28, 58}}, dark_steel);
        sketch.dot({50, 68}, 24, dark_steel);
        sketch.stroke({{38, 58}, {37, 72}}, 6, colour);
        break;
    case GearSlot::clothes:
        sketch.stroke({{12, 66}, {28, 28}, {72, 28}, {88, 66}}, 16, darker(colour, 0.15F));
        sketch.shape({{28, 20}, {72, 20}, {76, 90}, {24, 90}}, colour);
        sketch.shape({{38, 16}, {62, 16}, {50, 40}}, paper);
        sketch.dot({50, 54}, 3, paper);
        sketch.dot({50, 70}, 3, paper);
        break;
    case GearSlot::box:
        sketch.arc({50, 36}, 17, 180, 360, 6, dark_steel);
        sketch.block({12, 36}, {88, 84}, darker(colour, 0.2F));
        sketch.block({9, 32}, {91, 52}, colour);
        sketch.block({43, 46}, {57, 62}, gold);
        break;
    default:
        sketch.arc({50, 26}, 20, 0, 360, 3, cork);
        sketch.shape({{50, 36}, {74, 60}, {50, 94}, {26, 60}}, colour);
        sketch.shape({{50, 36}, {50, 94}, {26, 60}}, lighter(colour, 0.35F));
    }
    return sketch.finished(side);
}

Image bait_picture(BaitType type, std::string_view id, int side) {
    constexpr std::array<Colour, 5> colours{{{0xe88a86}, {0x8fb04a}, {0xd9a03a}, {0xb0508a}, {0x5fa8c8}}};
    const auto colour = colour_for(id, colours);
    Sketch sketch;
    if (type == BaitType::meat) {
        const auto flesh = colour_of(mix(paint(colour), paint({0xe88a86}), 0.65F));
        sketch.arc({30, 50}, 18, 150, 360, 14, flesh);
        sketch.arc({66, 50}, 18, -30, 180, 14, flesh);
        sketch.dot({82, 41}, 2.5F, pencil);
    } else if (type == BaitType::insect) {
        for (const auto y : {38.F, 56.F, 74.F}) {
            sketch.stroke({{16, y + ((y - 56) / 2)}, {34, y}, {66, y}, {84, y + ((y - 56) / 2)}}, 4,
                          dark_steel);
        }
        sketch.dot({50, 24}, 12, darker(colour, 0.4F));
        sketch.oval({50, 60}, {21, 30}, colour);
        sketch.stroke({{50, 33}, {50, 88}}, 2.5F, darker(colour, 0.4F));
    } else if (type == BaitType::fruit) {
        sketch.stroke({{34, 60}, {52, 14}, {68, 56}}, 4, {0x4f9f4a});
        sketch.oval({68, 16}, {15, 7}, {0x4f9f4a});
        for (const auto& berry : {Vec2(31, 70), Vec2(69, 66)}) {
            sketch.dot(berry, 19, colour_of(mix(paint(colour), paint({0xc8305a}), 0.6F)));
            sketch.dot(berry - 6.F, 4, paper);
        }
    } else if (type == BaitType::special) {
        draw_hook(sketch, 24, steel);
        draw_star(sketch, {58, 46}, 32, gold);
        sketch.dot({58, 47}, 9, colour);
    } else {
        draw_hook(sketch, 22, steel);
        sketch.oval({62, 44}, {15, 25}, colour);
        sketch.oval({58, 40}, {5, 14}, lighter(colour, 0.6F));
    }
    return sketch.finished(side);
}

Image emblem_picture(Emblem emblem, int side) {
    constexpr Colour sea{0x4fb4e0};
    Sketch sketch;
    switch (emblem) {
    case Emblem::here:
        sketch.shape({{24, 52}, {76, 52}, {50, 96}}, scarlet);
        sketch.dot({50, 38}, 30, scarlet);
        sketch.dot({50, 38}, 12, paper);
        break;
    case Emblem::map:
        sketch.shape({{36, 14}, {64, 24}, {64, 88}, {36, 78}}, darker(cork, 0.05F));
        sketch.shape({{8, 24}, {36, 14}, {36, 78}, {8, 88}}, lighter(cork, 0.5F));
        sketch.shape({{64, 24}, {92, 14}, {92, 78}, {64, 88}}, lighter(cork, 0.5F));
        sketch.stroke({{20, 68}, {40, 44}, {58, 60}, {78, 36}}, 6, scarlet);
        break;
    case Emblem::tackle:
        draw_rod(sketch, lighter(cork, 0.2F));
        break;
    case Emblem::quests:
        sketch.block({20, 14}, {80, 86}, lighter(cork, 0.55F));
        sketch.stroke({{16, 14}, {84, 14}}, 13, cork);
        sketch.stroke({{16, 86}, {84, 86}}, 13, cork);
        for (const auto line : {36.F, 50.F, 64.F}) {
            sketch.stroke({{32, line}, {line < 60 ? 68 : 54, line}}, 5, {0x7a5a34});
        }
        break;
    case Emblem::journal:
        sketch.block({18, 8}, {86, 92}, {0x3f8fc0});
        sketch.block({14, 8}, {27, 92}, {0x2a6488});
        sketch.oval({60, 48}, {18, 11}, paper);
        sketch.shape({{46, 48}, {34, 37}, {34, 59}}, paper);
        break;
    case Emblem::settings:
        for (int tooth = 0; tooth < 8; ++tooth) {
            const auto angle = glm::radians(45.F * static_cast<float>(tooth));
            sketch.dot(50.F + (35.F * Vec2(std::cos(angle), std::sin(angle))), 9, {0x8fa3b3});
        }
        sketch.arc({50, 50}, 24, 0, 360, 19, {0x8fa3b3});
        break;
    case Emblem::coins:
        sketch.dot({50, 50}, 40, darker(gold, 0.22F));
        sketch.dot({50, 50}, 31, gold);
        sketch.stroke({{50, 36}, {50, 64}}, 9, darker(gold, 0.22F));
        break;
    case Emblem::bed:
        sketch.stroke({{12, 28}, {12, 80}}, 9, cork);
        sketch.stroke({{88, 52}, {88, 80}}, 9, cork);
        sketch.stroke({{26, 48}, {36, 48}}, 15, paper);
        sketch.block({16, 54}, {84, 70}, sea);
        break;
    case Emblem::water:
        sketch.stroke({{50, 10}, {50, 30}}, 5, cork);
        sketch.dot({50, 46}, 20, scarlet);
        sketch.stroke({{8, 66}, {22, 58}, {36, 66}, {50, 58}, {64, 66}, {78, 58}, {92, 66}}, 11, sea);
        sketch.stroke({{22, 84}, {36, 78}, {50, 84}, {64, 78}, {78, 84}}, 7, sea);
        break;
    case Emblem::skill:
        for (const auto y : {44.F, 76.F}) {
            sketch.stroke({{22, y}, {50, y - 24}, {78, y}}, 14, {0x5fc884});
        }
        break;
    case Emblem::star:
        draw_star(sketch, {50, 54}, 48, darker(gold, 0.22F));
        draw_star(sketch, {50, 54}, 36, gold);
        break;
    }
    return sketch.finished(side);
}

} // namespace creel
