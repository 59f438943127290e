#include "runtime/analysis/solver/row_table.h"

#include <bit>

namespace creel {
namespace {

/// The ranges of the schema keep each figure within its member.
struct Packed {
    std::uint16_t snag;
    std::uint16_t cooldown;
    std::uint8_t x;
    std::uint8_t y;
    FightState::Blocks blocks;
};

std::uint64_t key_of(const FightState& state) {
    return std::bit_cast<std::uint64_t>(Packed{
        static_cast<std::uint16_t>(state.snag), static_cast<std::uint16_t>(state.cooldown),
        static_cast<std::uint8_t>(state.cell.x), static_cast<std::uint8_t>(state.cell.y), state.blocks});
}

} // namespace

FightState Row::state(int stamina) const {
    const auto packed = std::bit_cast<Packed>(key);
    return {{packed.x, packed.y}, stamina, packed.snag, packed.cooldown, packed.blocks};
}

std::uint32_t RowTable::find(const FightState& state) const {
    return index_[place_of(key_of(state))];
}

std::uint32_t RowTable::find_or_add(const FightState& state) {
    if (4 * rows_.size() >= 3 * index_.size()) {
        index_.assign(2 * index_.size(), Row::none);
        for (std::uint32_t row = 0; row < rows_.size(); ++row) {
            index_[place_of(rows_[row].key)] = row;
        }
    }
    const auto key = key_of(state);
    auto& row = index_[place_of(key)];
    if (row == Row::none) {
        row = static_cast<std::uint32_t>(rows_.size());
        rows_.push_back({.key = key});
    }
    return row;
}

std::size_t RowTable::place_of(std::uint64_t key) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    const auto mask = index_.size() - 1;
    auto place = static_cast<std::size_t>(((key ^ (key >> 29U)) * golden_ratio) >>
                                          static_cast<unsigned>(std::countl_zero(std::uint64_t{mask})));
    while (index_[place] != Row::none && rows_[index_[place]].key != key) {
        place = (place + 1) & mask;
    }
    return place;
}

} // namespace creel
