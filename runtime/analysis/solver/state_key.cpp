#include "runtime/analysis/solver/state_key.h"

#include "runtime/analysis/solver/stamina_levels.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace creel {
namespace {

int count_cells(const FightSetup& fight, bool (*fits)(const Ground&)) {
    const auto& board = *fight.board;
    return static_cast<int>(std::ranges::count_if(board.cells, [&](std::uint8_t own) {
        return std::ranges::any_of(fight.shown,
                                   [&](const auto& shown) { return fits(board.grounds[shown[own]]); });
    }));
}

/// The one declaration of a fight's state, from which its key and its factors come. For each member, `factor`
/// says how many values a fight gives it, and `figure` the least and the most that it can hold.
template <class State, class Visitor>
void describe_state(const FightSetup& fight, State& state, Visitor& visitor) {
    auto& [cell, stamina, snag, cooldown, blocks, switches, worn] = state;
    const auto points = static_cast<int>(fight.points.size());

    visitor.factor(phrase("%1 cells"), phrase("the map"),
                   [&] { return count_cells(fight, [](const Ground& ground) { return ground.passable; }); });
    visitor.figure(cell.x, 0, fight.board->width - 1);
    visitor.figure(cell.y, 0, fight.board->height - 1);

    // It is no part of the key, since a row holds every stamina side by side.
    visitor.factor(phrase("%1 staminas"), phrase("the fish's stamina"),
                   [&] { return StaminaLevels(fight).full(); });

    visitor.factor(phrase("%1 snag readings"), phrase("the line's strength"), [&] {
        return std::ranges::any_of(fight.board->grounds, [](const Ground& ground) { return ground.snag > 0; })
                   ? fight.line
                   : 1;
    });
    visitor.figure(snag, 0, fight.line);

    visitor.factor(phrase("%1 block placings"), phrase("the number of block points"),
                   [&] { return 1 + points + (fight.blocks > 1 ? (points * points) - points : 0); });
    for (auto& block : blocks) {
        visitor.figure(block, FightState::no_block, points - 1);
    }

    visitor.factor(phrase("%1 cooldowns"), phrase("the yank cooldown"),
                   [&] { return fight.yanks == YankSet() ? 1 : fight.cooldown + 1; });
    visitor.figure(cooldown, 0, fight.cooldown);

    if (!fight.switches.empty()) {
        visitor.factor(phrase("%1 switch positions"), phrase("the switches and their counts"), [&] {
            double product = 1;
            for (const auto& own : fight.switches) {
                product *= std::max(1, own.on.count) + std::max(1, own.off.count);
            }
            return product;
        });
        auto& [mask, counts] = switches;
        visitor.figure(mask, 0, static_cast<int>(fight.shown.size()) - 1);
        for (std::size_t index = 0; const auto& own : fight.switches) {
            visitor.figure(counts[index++], 0, std::max({1, own.on.count, own.off.count}) - 1);
        }
    }

    if (fight.wears) {
        visitor.factor(phrase("%1 patterns of worn cells"), phrase("the number of cells that wear"), [&] {
            return std::exp2(
                count_cells(fight, [](const Ground& ground) { return ground.becomes != Ground::nowhere; }));
        });
        visitor.last(worn);
    }
}

/// Gives each figure its bits: in the key's word while there is room, and then a place of its own in the
/// rest.
class Bits {
public:
    static void factor(Phrase /*counted*/, Phrase /*cause*/, const auto& /*values*/) {}

protected:
    static constexpr unsigned ground_bits = 8;

    struct Place {
        unsigned shift = 0;
        unsigned width = 0;
        bool is_in_word = true;
    };

    Place next(int least, int most) {
        const auto width = static_cast<unsigned>(std::bit_width(static_cast<unsigned>(most - least)));
        const Place place{used_, width, used_ + width < 64};
        used_ += place.is_in_word ? width : 0;
        return place;
    }

private:
    unsigned used_ = 0;
};

struct Packer : Bits {
    StateKey key;

    void figure(int value, int least, int most) {
        if (const auto place = next(least, most); place.is_in_word) {
            key.word |= static_cast<std::uint64_t>(value - least) << place.shift;
        } else {
            key.rest += static_cast<char32_t>(value - least);
        }
    }
    void last(const std::vector<WornCell>& worn) {
        key.rest.reserve(key.rest.size() + worn.size());
        for (const auto& [index, ground] : worn) {
            key.rest += static_cast<char32_t>((unsigned{index} << ground_bits) | ground);
        }
    }
};

struct Unpacker : Bits {
    std::uint64_t word = 0;
    std::u32string_view rest;

    template <class Whole>
    void figure(Whole& value, int least, int most) {
        const auto place = next(least, most);
        const auto bits =
            place.is_in_word ? (word >> place.shift) & ((std::uint64_t{1} << place.width) - 1) : rest.front();
        rest.remove_prefix(place.is_in_word ? 0 : 1);
        value = static_cast<Whole>(least + static_cast<int>(bits));
    }
    void last(std::vector<WornCell>& worn) const {
        worn.reserve(rest.size());
        for (const auto cell : rest) {
            worn.push_back(
                {static_cast<std::uint16_t>(cell >> ground_bits), static_cast<std::uint8_t>(cell)});
        }
    }
};

struct FactorList {
    std::vector<StateFactor> factors;

    void factor(Phrase counted, Phrase cause, const auto& values) {
        factors.push_back({static_cast<double>(values()), counted, cause});
    }
    static void figure(int /*value*/, int /*least*/, int /*most*/) {}
    static void last(const std::vector<WornCell>& /*worn*/) {}
};

} // namespace

StateKey StateKey::of(const FightSetup& fight, const FightState& state) {
    Packer packer;
    describe_state(fight, state, packer);
    return std::move(packer.key);
}

FightState unpacked(const FightSetup& fight, std::uint64_t word, std::u32string_view rest, int stamina) {
    FightState state{.stamina = stamina};
    Unpacker unpacker{{}, word, rest};
    describe_state(fight, state, unpacker);
    return state;
}

std::vector<StateFactor> state_factors(const FightSetup& fight) {
    const FightState any;
    FactorList list;
    describe_state(fight, any, list);
    return std::move(list.factors);
}

} // namespace creel
