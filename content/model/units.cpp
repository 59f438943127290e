#include "content/model/units.h"

#include "content/model/kinds/project.h"

#include <fmt/core.h>

#include <cmath>

namespace creel {
namespace {

/// The number, and its places.
std::pair<double, int> shortest(Decimal in_file, double factor, int most_places) {
    for (int places = 0;; ++places) {
        const auto scale = std::pow(10.0, places);
        const auto number = std::round(in_file.to_double() * factor * scale) / scale;
        if (places == most_places || Decimal::nearest(number / factor) == in_file) {
            return {number, places};
        }
    }
}

} // namespace

ShownUnit ShownUnit::of(const Snapshot& content, Phrase file_unit) {
    return content.project()->as<Project>().units == Units::metric ? metric(file_unit) : ShownUnit{file_unit};
}

ShownUnit ShownUnit::metric(Phrase file_unit) {
    constexpr double foot = 0.3048;
    for (const auto& [imperial, counterpart] : {std::pair{"ft", ShownUnit{phrase("m"), foot}},
                                                {"ft/s", {phrase("m/s"), foot}},
                                                {"in", {phrase("cm"), 100 * foot / 12}},
                                                {"lb", {phrase("kg"), 0.45359237}}}) {
        if (!file_unit.empty() && std::string_view(imperial) == file_unit.english) {
            return counterpart;
        }
    }
    return {file_unit};
}

Decimal ShownUnit::shown(Decimal in_file) const {
    return converts() ? Decimal::nearest(shortest(in_file, factor, 3).first) : in_file;
}

Value ShownUnit::shown_exactly(const Value& in_file) const {
    auto value = in_file;
    if (const auto number = converts() ? value.decimal() : std::nullopt) {
        const auto [converted, places] = shortest(*number, factor, 4);
        value = Value::Number{fmt::format("{:.{}f}", converted, places)};
    } else if (auto* items = value.list()) {
        for (auto& item : *items) {
            item = shown_exactly(item);
        }
    }
    return value;
}

} // namespace creel
