#pragma once

#include "content/model/kinds/dice_rules.h"
#include "runtime/core/candidates.h"
#include "runtime/core/dice/d20.h"
#include "runtime/core/tackle.h"

#include <optional>
#include <span>

namespace creel {

/// The position of the row that takes a total. The table must have rows.
template <class Row>
std::size_t row_for(const std::vector<Row>& rows, int total) {
    const auto found = std::ranges::find_if(rows.begin(), rows.end() - 1, [total](const Threshold& row) {
        return total <= row.to.value_or(total);
    });
    return static_cast<std::size_t>(found - rows.begin());
}

/// The rolls of one dice or range cast. Sizes and grades are positions in their tables.
struct Rolls {
    /// For a range cast, its two dice.
    Roll check;
    Roll catch_roll;
    /// As rolled, and once it has been raised and capped.
    std::size_t rolled_size = 0;
    std::size_t size = 0;
    std::optional<std::size_t> candidate;
    Roll type_roll;
    std::size_t grade = 0;

    bool operator==(const Rolls&) const = default;
};

/// The four steps of a dice cast, fitted to one angler.
struct DiceCast {
    /// No table is empty.
    DiceRules rules;
    int dex = 0;
    int catch_bonus = 0;
    /// With luck, and the night's.
    int type_bonus = 0;
    Edge edge = Edge::none;
    bool size_up = false;
    std::size_t cap = 0;

    static DiceCast of(DiceRules rules, const Tackle& tackle, const Angler& angler);

    int modifier(const Roll& check) const {
        return rules.checks[row_for(rules.checks, check.total())].modifier;
    }
    /// Raised and capped.
    std::size_t size_for(const Roll& catch_roll) const;
    /// What may bite in a size, as positions in the candidates.
    Outcomes<std::size_t> species_outcomes(std::span<const Candidate> candidates, std::size_t size) const;
    std::size_t grade_for(const Roll& type_roll) const { return row_for(rules.grades, type_roll.total()); }
    int price(std::size_t size, std::size_t grade) const {
        return rules.sizes[size].price(rules.grades[grade]);
    }

    Rolls roll(std::span<const Candidate> candidates, Random& random) const;
};

/// What may bite on a range cast with these two dice.
Outcomes<std::size_t> range_outcomes(std::span<const Candidate> candidates, int first, int second);
Rolls roll_range(std::span<const Candidate> candidates, Random& random);

} // namespace creel
