#include "runtime/scene/art/tile_art.h"

#include "content/model/asset_uses.h"
#include "runtime/scene/art/solids.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

Terrain terrain_of(const Record& record) {
    const auto& tile = record.as<Tile>();
    const auto mentions = [&record](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [id = '_' + record.id()](std::string_view word) {
            return id.find(word) != std::string::npos;
        });
    };
    if (tile.look.terrain != Terrain::automatic) {
        return tile.look.terrain;
    }
    if (!tile.passable) {
        return mentions({"_bank", "_land", "_shore", "_grass", "_island", "_mud"}) ? Terrain::bank
                                                                                   : Terrain::rock;
    }
    if (tile.snag > 0) {
        return Terrain::snag;
    }
    for (const auto& [terrain, named] : {std::pair{Terrain::weeds, mentions({"weed", "_reed", "_kelp"})},
                                         {Terrain::lilies, mentions({"lily", "lilies"})},
                                         {Terrain::den, mentions({"_den", "_hole", "_cave", "_lair"})},
                                         {Terrain::shallows, mentions({"_shallow", "_sand", "_gravel"})},
                                         {Terrain::current, mentions({"_current", "_rapid", "_stream"})}}) {
        if (named) {
            return terrain;
        }
    }
    return Terrain::water;
}

class TileBuilder {
public:
    TileBuilder(Mesh& mesh, const Paint& colour, const Vec3& middle, int seed)
        : mesh_(mesh), colour_(colour), middle_(middle), seed_(seed) {}

    void build(Terrain terrain, bool has_model) {
        if (terrain == Terrain::bank) {
            solids::box(mesh_, at(-0.5F, -0.5F, -0.1F), at(0.5F, 0.5F, 0.14F),
                        brightened(colour_, 1 + (0.04F * noise())), paint({0x8a6844}));
            tuft(at(0.3F * noise(), 0.3F * noise(), 0.14F), 0.17F, brightened(colour_, 0.8F));
            return;
        }
        water(terrain == Terrain::rock || terrain == Terrain::gate ? paint({0x24607f}) : colour_);
        switch (has_model ? Terrain::water : terrain) {
        case Terrain::shallows:
            return pebbles();
        case Terrain::current:
            return streaks();
        case Terrain::weeds:
            return weeds();
        case Terrain::lilies:
            return lilies();
        case Terrain::den:
            return den();
        case Terrain::snag:
            return branches();
        case Terrain::gate:
            return gate();
        case Terrain::rock:
            return solids::lump(mesh_, middle_, 0.52F, 0.46F + (0.08F * noise()), colour_, seed_);
        default:
            return;
        }
    }

private:
    float noise() { return jitter(seed_, ++drawn_); }
    Vec3 at(float x, float z, float height = 0) const { return middle_ + Vec3(x, height, z); }

    void water(const Paint& colour) {
        constexpr float half = 0.482F;
        const std::array corners{at(-half, -half), at(half, -half), at(half, half), at(-half, half),
                                 at(-half, -half)};
        const auto crest = at(0.22F * noise(), 0.22F * noise());
        for (std::size_t side = 0; side < 4; ++side) {
            const auto shade = brightened(colour, 1 + (0.035F * noise()));
            mesh_.triangle({corners[side], shade}, {corners[side + 1], shade}, {crest, shade, {0, 0.06F}});
        }
    }

    void tuft(const Vec3& root, float height, const Paint& colour) {
        for (const auto lean : {-0.45F, 0.F, 0.5F}) {
            const auto tip = brightened(colour, 1.3F + (0.15F * noise()));
            mesh_.triangle(
                {root - Vec3(0.045F, 0, 0), colour}, {root + Vec3(0.045F, 0, 0), colour},
                {root + (Vec3(lean, 1 - (0.3F * std::abs(lean)), -0.25F) * height), tip, {0.1F * height, 0}});
        }
    }

    void pebbles() {
        for (const auto& spot :
             {at(-0.25F, 0.24F), at(0.05F, -0.22F), at(-0.28F, -0.1F), at(0.27F, -0.05F)}) {
            const auto stone = mix(colour_, paint({0xf6e7b8}), 0.75F);
            solids::disc(mesh_, spot + Vec3(0.06F * noise(), 0.01F, 0.06F * noise()),
                         0.065F + (0.02F * noise()), stone, brightened(stone, 0.9F));
        }
    }

    void streaks() {
        const auto foam = mix(colour_, paint({0xffffff}), 0.7F);
        for (const auto z : {-0.28F, -0.02F, 0.24F}) {
            const auto x = 0.14F * noise();
            mesh_.triangle({at(x - 0.27F, z + 0.03F, 0.01F), foam, {0.06F, 0}},
                           {at(x + 0.27F, z + 0.03F, 0.01F), foam, {0.06F, 0}},
                           {at(x + 0.08F, z - 0.05F, 0.01F), foam, {0.1F, 0}});
        }
    }

    void weeds() {
        for (const auto& root : {at(-0.24F, -0.08F), at(0.2F, -0.12F), at(-0.2F, 0.36F), at(0.06F, 0.22F)}) {
            tuft(root + Vec3(0.05F * noise(), 0, 0.04F * noise()), 0.38F, paint({0x4aa843}));
        }
    }

    void lilies() {
        const auto leaf = paint({0x62bd55});
        for (const auto& pad :
             {at(-0.2F, -0.2F, 0.01F), at(0.22F, -0.1F, 0.012F), at(-0.14F, 0.22F, 0.014F)}) {
            solids::disc(mesh_, pad, 0.18F + (0.025F * noise()), brightened(leaf, 1.15F), leaf);
        }
        solids::cone(mesh_, at(0.2F, -0.12F, 0.02F), 0.085F, 0.1F, paint({0xffb7d5}));
    }

    void den() {
        solids::disc(mesh_, at(0, 0.04F, 0.01F), 0.42F, paint({0x05070f}), brightened(colour_, 0.6F));
        for (const auto& stone : {at(-0.33F, -0.2F), at(0, -0.34F), at(0.33F, -0.2F)}) {
            solids::lump(mesh_, stone, 0.15F, 0.17F, paint({0x767b8c}), seed_ + ++drawn_);
        }
    }

    void branches() {
        const auto bark = paint({0x6b3f22});
        const auto side = noise() < 0 ? -1.F : 1.F;
        solids::pole(mesh_, at(-0.4F * side, 0.3F), at(0.4F * side, -0.26F, 0.16F), 0.1F, 0.06F, bark);
        solids::pole(mesh_, at(-0.1F * side, 0.1F, 0.06F), at(-0.26F * side, -0.26F, 0.3F), 0.055F, 0.015F,
                     bark);
        solids::pole(mesh_, at(0.08F * side, -0.04F, 0.08F), at(0.36F * side, 0.24F, 0.22F), 0.055F, 0.015F,
                     bark);
        solids::pole(mesh_, at(0.2F * side, -0.12F, 0.1F), at(0.12F * side, -0.3F, 0.38F), 0.04F, 0.01F,
                     bark);
    }

    /// Square, so that it closes a channel that runs either way.
    void gate() {
        const auto iron = paint({0x30363f});
        for (int plank = 0; plank < 4; ++plank) {
            const auto left = -0.4F + (0.2F * static_cast<float>(plank));
            const auto wood = brightened(colour_, 1.25F + (0.08F * noise()));
            solids::box(mesh_, at(left + 0.012F, -0.3F), at(left + 0.188F, 0.3F, 0.36F), wood, colour_);
        }
        for (const auto z : {-0.2F, 0.14F}) {
            solids::box(mesh_, at(-0.4F, z, 0.36F), at(0.4F, z + 0.06F, 0.375F), iron, iron);
        }
        for (const auto x : {-0.49F, 0.37F}) {
            solids::box(mesh_, at(x, -0.1F), at(x + 0.12F, 0.36F, 0.52F), paint({0xb0aca2}),
                        paint({0x85827a}));
        }
    }

    Mesh& mesh_;
    Paint colour_;
    Vec3 middle_;
    int seed_;
    int drawn_ = 100;
};

} // namespace

TileStyle tile_style(const Snapshot& content, std::string_view tile) {
    const auto record = content.find(Tile::kind(), tile);
    if (!record) {
        return {Terrain::water, {0xff30c0}};
    }
    auto style = tile_style(*record);
    style.model = usable_asset(content, AssetType::model, record->as<Tile>().look.model);
    return style;
}

TileStyle tile_style(const Snapshot& content, std::string_view tile, const Surroundings& around) {
    auto style = tile_style(content, tile);
    if (const auto record = content.find(Tile::kind(), tile); record && !record->as<Tile>().look.colour) {
        const auto [like, share] = style.terrain == Terrain::bank ? std::pair(around.land, 0.8F)
                                   : style.terrain == Terrain::rock
                                       ? std::pair(around.rock, 0.8F)
                                       : std::pair(around.water, style.terrain <= Terrain::lilies ? 0.3F : 0);
        style.colour = colour_of(mix(paint(style.colour), paint(like), share));
    }
    return style;
}

TileStyle tile_style(const Record& tile) {
    constexpr std::array<Colour, 11> colours{{{},
                                              {0x2f8fbd},
                                              {0x7fd0c5},
                                              {0x46b1e3},
                                              {0x266f66},
                                              {0x2a7f8c},
                                              {0x2c3566},
                                              {0xb9814f},
                                              {0x9a9ca3},
                                              {0x76b055},
                                              {0x8a6238}}};
    const auto terrain = terrain_of(tile);
    auto colour = colours.at(static_cast<std::size_t>(terrain));
    if (terrain == Terrain::water) {
        // Lighter where it drains more, so that waters without a look of their own can be told apart.
        const auto drain = static_cast<float>(tile.as<Tile>().drain);
        colour = colour_of(mix(paint({0x1b5a8c}), paint({0x5cd0f0}), drain / (drain + 3)));
    }
    if (terrain == Terrain::bank && tile.as<Tile>().look.terrain == Terrain::automatic &&
        ('_' + tile.id()).find("_mud") != std::string::npos) {
        colour = {0x9c7a52};
    }
    return {terrain, tile.as<Tile>().look.colour.value_or(colour)};
}

float floor_of(const TileStyle& style) {
    return style.terrain == Terrain::bank ? top_of(style) : 0;
}

float top_of(const TileStyle& style) {
    switch (style.terrain) {
    case Terrain::rock:
        return 0.48F;
    case Terrain::gate:
        return 0.38F;
    case Terrain::bank:
        return 0.14F;
    default:
        return 0;
    }
}

void add_tile(Mesh& mesh, const TileStyle& style, const Vec3& middle, int seed) {
    TileBuilder(mesh, paint(style.colour), middle, seed).build(style.terrain, style.model != nullptr);
}

} // namespace creel
