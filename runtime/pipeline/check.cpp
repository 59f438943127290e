#include "runtime/pipeline/check.h"

#include "content/check/art_checks.h"
#include "content/check/former_id_taken.h"
#include "content/check/structure.h"
#include "content/check/unused.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/boss_proof.h"
#include "runtime/analysis/career_checks.h"
#include "runtime/analysis/reach/reach.h"
#include "runtime/analysis/spot_checks.h"
#include "runtime/pipeline/targets.h"

#include <algorithm>
#include <future>

namespace creel {
namespace {

Findings check_the_career(const Snapshot& content) {
    Report report;
    if (const auto shipped = career_content(content)) {
        const auto needs = Needs::of(*shipped);
        const Reach reach(needs);
        check_reach(*shipped, reach, report);
        check_soft_locks(*shipped, reach, report);
        check_tiers(*shipped, report);
    }
    return report.take();
}

} // namespace

Findings check_content(const Snapshot& content, const Findings& strays) {
    Prover prover;
    return check_proofs(content, check_quickly(content, strays), prover).value_or(Findings());
}

std::optional<Snapshot> career_content(const Snapshot& content) {
    if (is_sandbox(content)) {
        return std::nullopt;
    }
    auto shipped = content.without_drafts();
    return !is_sandbox(shipped) && is_sound(shipped) ? std::optional(std::move(shipped)) : std::nullopt;
}

Findings check_quickly(const Snapshot& content, const Findings& strays) {
    auto career = std::async(check_the_career, content);
    Report structure(strays);
    check_structure(content, structure);
    auto found = structure.take();
    const bool has_errors = std::ranges::count(found, Severity::error, &Finding::severity) > 0;
    Report report(std::move(found));
    check_former_ids(content, report);
    check_unused(content, report);
    check_models(content, report);
    check_translations(content, report);
    for (const auto& spot : content.records(Spot::kind())) {
        if (has_errors && !errors_in_use(content, spot).empty()) {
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
    for (auto& finding : career.get()) {
        report.add(std::move(finding));
    }
    return report.take();
}

std::optional<Findings> check_proofs(const Snapshot& content, Findings earlier, Prover& prover,
                                     const Progress& progress) {
    Report report(std::move(earlier));
    const auto bosses = content.records(Boss::kind());
    const auto shipped = bosses.empty() ? std::nullopt : career_content(content);
    const auto needs = shipped ? Needs::of(*shipped) : Needs();
    // Two for each boss, and as many again for the targets.
    const auto steps = (4 * bosses.size()) + 1;
    for (std::size_t index = 0; index < bosses.size(); ++index) {
        const auto& boss = bosses[index];
        const auto proving = part_of(progress, 2 * index, (2 * index) + 1, steps);
        const auto swapping = part_of(progress, (2 * index) + 1, (2 * index) + 2, steps);
        if (!proving(0, 1)) {
            return std::nullopt;
        }
        if (!errors_in_use(content, boss).empty()) {
            continue;
        }
        if (!check_boss_proof(content, boss, prover, proving, report) ||
            (shipped && !boss->is_draft() &&
             !check_boss_skippable(*shipped, needs, boss, prover, swapping, report))) {
            return std::nullopt;
        }
    }
    if (!check_targets(content, prover.simulator(), part_of(progress, 2 * bosses.size(), steps, steps),
                       report)) {
        return std::nullopt;
    }
    return report.take();
}

} // namespace creel
