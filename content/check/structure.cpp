#include "content/check/structure.h"

#include "content/check/content_checks.h"
#include "content/check/record_checks.h"
#include "content/model/references.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

void report_flaws(const Snapshot& /*content*/, const RecordPtr& record, Report& report) {
    for (const auto& flaw : record->flaws()) {
        report.add(record, flaw);
    }
}

constexpr std::array checks_for_play{report_flaws, check_references, check_map, check_switches, check_tables};
/// What these find matters to a pack, but the editor can play on.
constexpr std::array checks_for_packs{check_draft_references, check_listed_twice, check_boss_bait,
                                      check_slots, check_target_bounds};

constexpr std::array checks_of_the_whole{check_gear_cycles, check_ids, check_place_overlaps, check_sizes,
                                         check_sold_baits};

} // namespace

void check_structure(const Snapshot& content, Report& report) {
    for (const auto& record : content.all_records()) {
        for (const auto check : checks_for_play) {
            check(content, record, report);
        }
        for (const auto check : checks_for_packs) {
            check(content, record, report);
        }
    }
    for (const auto check : checks_of_the_whole) {
        check(content, report);
    }
}

bool is_sound(const Snapshot& content) {
    Report report;
    for (const auto& record : content.all_records()) {
        const auto is_missing = [&content](const Reference& reference) {
            return !content.find(*reference.kind, reference.id);
        };
        if (std::ranges::count(record->flaws(), Severity::error, &Flaw::severity) > 0 ||
            std::ranges::any_of(references_of(*record), is_missing)) {
            return false;
        }
        check_tables(content, record, report);
    }
    check_sizes(content, report);
    return !any_blocks(report.take());
}

Findings errors_in_use(const Snapshot& content, const RecordPtr& record) {
    Report report;
    for (const auto& used : with_dependencies(content, record)) {
        for (const auto check : checks_for_play) {
            check(content, used, report);
        }
    }
    auto findings = report.take();
    std::erase_if(findings, [](const Finding& finding) {
        return finding.severity != Severity::error || is_career_field(*finding.record.kind, finding.field);
    });
    return findings;
}

} // namespace creel
