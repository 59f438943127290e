#include "runtime/pipeline/check.h"

#include "content/check/structure.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/spot_checks.h"

#include <array>

namespace creel {
namespace {

constexpr std::array spot_checks{check_depth_gaps, check_never_bites, check_bonus_cap};

} // namespace

Findings check_content(const Snapshot& content, const Findings& strays) {
    Report report(strays);
    check_structure(content, report);
    for (const auto& spot : content.records(Spot::kind())) {
        if (errors_in_use(content, spot).empty()) {
            for (const auto check : spot_checks) {
                check(content, spot, report);
            }
        }
    }
    return report.take();
}

} // namespace creel
