#pragma once

#include "content/model/schema/schema.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace creel {

/// The totals of a roll that one row of a table takes, both included. An end that is not set is open.
struct Threshold {
    std::optional<int> from;
    std::optional<int> to;
};

struct CheckRow : Threshold {
    int modifier = 0;

    static const Table& table();
};

struct Grade : Threshold {
    std::string id = "unnamed";
    std::string name;

    /// Its name, or else one made from its id.
    std::string title() const;

    static const Table& table();
};

struct Size : Grade {
    /// Without ranks, nothing bites.
    std::optional<Range> ranks;
    /// By grade.
    std::map<std::string, int> prices;

    bool holds(int rank) const { return ranks && ranks->contains(Decimal::whole(rank)); }
    int price(const Grade& grade) const;

    static const Table& table();
};

/// The rows of each table go from the lowest totals up.
struct DiceRules {
    std::vector<CheckRow> checks = default_checks();
    std::vector<Size> sizes = default_sizes();
    std::vector<Grade> grades = default_grades();
    int roll_ms = 900;

    static const Table& table();

private:
    static std::vector<CheckRow> default_checks();
    static std::vector<Size> default_sizes();
    static std::vector<Grade> default_grades();
};

} // namespace creel
