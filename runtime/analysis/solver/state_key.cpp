#include "runtime/analysis/solver/state_key.h"

#include "runtime/analysis/solver/stamina_levels.h"

#include <bit>

namespace creel {
namespace {

/// Gives each figure its bits: in the key's word while there is room, and then a place of its own in the
/// rest.
class Bits {
public:
    static void factor(Phrase /*counted*/, Phrase /*cause*/, const auto& /*values*/) {}

    static void staminas(Phrase /*counted*/, Phrase /*cause*/) {}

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
    int stamina_levels = 0;
    std::vector<StateFactor> factors;

    void staminas(Phrase counted, Phrase cause) {
        factors.push_back({static_cast<double>(stamina_levels), counted, cause});
    }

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
    FactorList list{StaminaLevels(fight).full()};
    describe_state(fight, any, list);
    return std::move(list.factors);
}

} // namespace creel
