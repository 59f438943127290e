#include "content/model/findings/finding_codes.h"
#include "content/model/units.h"
#include "runtime/analysis/checks/spot_checks.h"
#include "runtime/core/dive/dive.h"

namespace creel {

void check_bonus_cap(const Snapshot& content, const RecordPtr& spot, Report& report) {
    const auto column = Column::of(content, spot->as<Spot>(), {});
    const auto& rules = column.rules;
    const auto reach = column.deepest_reach();
    const auto best = depth_bonus(rules, reach);
    if (best.factor() >= rules.bonus_range.max) {
        return;
    }
    const Decimal needed{
        ((rules.bonus_range.max.thousandths * rules.bonus_depth_ft.thousandths) + Decimal::one - 1) /
        Decimal::one};
    const auto unit = ShownUnit::of(content, in_feet);
    Flaw flaw{
        .code = codes::bonus_cap_unreachable,
        .field = {"depth_ft"},
        .message = {
            reach == column.bottom
                ? phrase(
                      "At %1 %5 deep, the depth bonus stops at ×%2. Deepen the water to %3 %5 if it should reach ×%4.")
                : phrase(
                      "The hook turns back by %1 %5, so the depth bonus stops at ×%2. Let it descend %3 %5 if it should reach ×%4."),
            {unit.shown({reach}), best.factor(), unit.shown(needed), rules.bonus_range.max, unit.name}}};
    // Safe only when the lower cap changes no score.
    if (best.numerator * Decimal::one % best.denominator == 0) {
        flaw.remedy = {
            .label = {phrase("Cap the bonus at ×%1 here"), {best.factor()}},
            .write = {{Path{"rules", "dive", "bonus_range"}, Range{rules.bonus_range.min, best.factor()}}}};
    }
    report.add(spot, std::move(flaw));
}

} // namespace creel
