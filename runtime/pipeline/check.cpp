#include "runtime/pipeline/check.h"

#include "content/check/art_checks.h"
#include "content/check/career_content.h"
#include "content/check/dominated_gear.h"
#include "content/check/former_id_taken.h"
#include "content/check/never_shown.h"
#include "content/check/own_fields.h"
#include "content/check/structure.h"
#include "content/check/unused.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/swaps.h"
#include "runtime/analysis/checks/career_checks.h"
#include "runtime/analysis/checks/spot_checks.h"
#include "runtime/pipeline/balance/economy.h"
#include "runtime/pipeline/checks/career_findings.h"
#include "runtime/pipeline/checks/targets.h"

#include <algorithm>
#include <future>

namespace creel {

Findings check_content(const Snapshot& content, const Findings& strays) {
    Prover prover;
    return check_proofs(content, check_quickly(content, strays), prover).value_or(Findings());
}

Findings check_quickly(const Snapshot& content, const Findings& strays) {
    auto career = std::async(check_career_graph, content);
    Report structure(strays);
    check_structure(content, structure);
    auto found = structure.take();
    const bool has_errors = std::ranges::count(found, Severity::error, &Finding::severity) > 0;
    Report report(std::move(found));
    check_former_ids(content, report);
    check_custom_fields(content, report);
    check_fish_overrides(content, report);
    check_game_targets(content, report);
    check_dominated_gear(content, report);
    check_unused(content, report);
    check_never_shown(content, report);
    check_assets(content, report);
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

std::optional<Findings> check_proofs_alone(const Snapshot& content, const Findings& earlier, Prover& prover,
                                           const Progress& progress) {
    Report report;
    const auto bosses = content.records(Boss::kind());
    const auto shipped = bosses.empty() ? std::nullopt : career_content(content);
    const auto swaps = shipped ? std::optional(Swaps(*shipped, Needs::of(*shipped))) : std::nullopt;
    // Two for each boss, and one for the career.
    const auto steps = (2 * bosses.size()) + 1;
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
            (shipped && swaps && !boss->is_draft() &&
             !check_boss_skippable(*shipped, *swaps, boss, prover, swapping, report))) {
            return std::nullopt;
        }
    }
    auto findings = report.take();
    std::set<RecordKey> failed;
    for (const auto& finding : findings) {
        if (finding.code == codes::boss_unwinnable || finding.code == codes::boss_unproved) {
            failed.insert(finding.record);
        }
    }
    const auto proved = 2 * bosses.size();
    const auto career = check_career(content, failed, prover, part_of(progress, proved, proved + 1, steps));
    if (!career) {
        return std::nullopt;
    }
    std::ranges::remove_copy_if(earlier, std::back_inserter(findings), is_graph_finding);
    std::ranges::copy(*career, std::back_inserter(findings));
    return Report(std::move(findings)).take();
}

std::optional<Findings> check_proofs(const Snapshot& content, const Findings& earlier, Prover& prover,
                                     const Progress& progress) {
    auto proved = check_proofs_alone(content, earlier, prover, part_of(progress, 0, 3, 8));
    if (!proved) {
        return std::nullopt;
    }
    const bool has_errors =
        std::ranges::any_of(*proved, [](const Finding& finding) { return finding.blocks(); });
    Report all(std::move(*proved));
    // An error would be the cause of whatever the bots found of the whole game.
    const bool goes_on =
        check_targets(content, prover.simulator(), part_of(progress, 3, 5, 8), all) &&
        (has_errors || (check_economy(content, prover.simulator(), part_of(progress, 5, 6, 8), all) &&
                        check_game_figures(content, prover, part_of(progress, 6, 8, 8), all)));
    return goes_on ? std::optional(all.take()) : std::nullopt;
}

} // namespace creel
