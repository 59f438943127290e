#include "runtime/analysis/solver/row_table.h"

#include <bit>

namespace creel {

RowTable::RowTable() : index_(1024, Row::none), rests_(1) {}

std::uint32_t RowTable::find(const StateKey& key) const {
    if (key.rest.empty()) {
        return index_[place_of(key.word, 0)];
    }
    const auto rest = rest_numbers_.find(key.rest);
    return rest == rest_numbers_.end() ? Row::none : index_[place_of(key.word, rest->second)];
}

std::uint32_t RowTable::find_or_add(const StateKey& key) {
    if (4 * rows_.size() >= 3 * index_.size()) {
        index_.assign(2 * index_.size(), Row::none);
        for (std::uint32_t row = 0; row < rows_.size(); ++row) {
            index_[place_of(rows_[row].word, rows_[row].rest)] = row;
        }
    }
    std::uint32_t rest = 0;
    if (!key.rest.empty()) {
        constexpr std::size_t bytes_an_entry = 128;
        const auto [entry, is_new] =
            rest_numbers_.try_emplace(key.rest, static_cast<std::uint32_t>(rests_.size()));
        if (is_new) {
            rests_.emplace_back(entry->first);
            rest_bytes_ += bytes_an_entry + (key.rest.size() * sizeof(char32_t));
        }
        rest = entry->second;
    }
    auto& row = index_[place_of(key.word, rest)];
    if (row == Row::none) {
        row = static_cast<std::uint32_t>(rows_.size());
        rows_.push_back({.word = key.word, .rest = rest});
    }
    return row;
}

std::size_t RowTable::bytes() const {
    constexpr std::size_t bytes_in_the_index = 11;
    return (rows_.size() * (sizeof(Row) + bytes_in_the_index)) + rest_bytes_;
}

std::size_t RowTable::place_of(std::uint64_t word, std::uint32_t rest) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    const auto mask = index_.size() - 1;
    const auto key = word + (rest * golden_ratio);
    auto place = static_cast<std::size_t>(((key ^ (key >> 29U)) * golden_ratio) >>
                                          static_cast<unsigned>(std::countl_zero(std::uint64_t{mask})));
    while (index_[place] != Row::none &&
           (rows_[index_[place]].word != word || rows_[index_[place]].rest != rest)) {
        place = (place + 1) & mask;
    }
    return place;
}

} // namespace creel
