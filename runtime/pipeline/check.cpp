#include "runtime/pipeline/check.h"

#include "content/check/structure.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/boss_proof.h"
#include "runtime/analysis/spot_checks.h"

namespace creel {

Findings check_content(const Snapshot& content, const Findings& strays) {
    Prover prover;
    return check_proofs(content, check_quickly(content, strays), prover).value_or(Findings());
}

Findings check_quickly(const Snapshot& content, const Findings& strays) {
    Report report(strays);
    check_structure(content, report);
    for (const auto& spot : content.records(Spot::kind())) {
        if (!errors_in_use(content, spot).empty()) {
            continue;
        }
        if (spot->as<Spot>().hooking == Hooking::dive) {
            check_depth_gaps(content, spot, report);
            check_bonus_cap(content, spot, report);
        } else {
            check_no_fish(content, spot, report);
        }
        check_never_bites(content, spot, report);
    }
    return report.take();
}

std::optional<Findings> check_proofs(const Snapshot& content, Findings earlier, Prover& prover,
                                     const Progress& progress) {
    Report report(std::move(earlier));
    const auto bosses = content.records(Boss::kind());
    for (std::size_t index = 0; index < bosses.size(); ++index) {
        const auto part = part_of(progress, index, index + 1, bosses.size());
        if (!part(0, 1) || (errors_in_use(content, bosses[index]).empty() &&
                            !check_boss_proof(content, bosses[index], prover, part, report))) {
            return std::nullopt;
        }
    }
    return report.take();
}

} // namespace creel
