#include "content/check/structure.h"

#include "content/check/record_checks.h"
#include "content/model/references.h"

#include <array>

namespace creel {
namespace {

void report_flaws(const Snapshot& /*content*/, const RecordPtr& record, Report& report) {
    for (const auto& flaw : record->flaws()) {
        report.add(record, flaw);
    }
}

constexpr std::array checks_for_play{report_flaws, check_references, check_map, check_tables};
/// What these find matters to a pack, but the editor can play on.
constexpr std::array checks_for_packs{check_id, check_draft_references, check_listed_twice, check_boss_bait,
                                      check_slots};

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
}

Findings errors_in_use(const Snapshot& content, const RecordPtr& record) {
    Report report;
    for (const auto& used : with_dependencies(content, record)) {
        for (const auto check : checks_for_play) {
            check(content, used, report);
        }
    }
    auto findings = report.take();
    std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::error; });
    return findings;
}

} // namespace creel
