#include "content/check/save_break.h"

#include "content/check/content_checks.h"
#include "content/model/former_ids.h"

namespace creel {
namespace {

/// The kinds whose ids a saved game holds.
constexpr std::array<std::string_view, 8> saved_kinds{"places", "spots", "bosses", "fish",
                                                      "baits",  "gear",  "rivals", "quests"};

void report_lost(const Snapshot& content, const Record& old, const std::string& id, Report& report) {
    const RecordKey key{&old.kind(), id};
    if (const auto draft = content.find(key)) {
        report.add(
            {.code = "save-break",
             .record = key,
             .field = {"draft"},
             .file = key.file(),
             .line = line_at(draft->located(), {"draft"}),
             .message = {phrase(
                             "Saved games may hold %1, but as a draft it stays out of the pack. Finish it."),
                         {key.text()}},
             .fix = fix_for(
                 key, {.label = {phrase("Mark %1 as finished"), {draft->name()}}, .clear = Path{"draft"}})});
        return;
    }
    report.add(
        {.code = "save-break",
         .record = key,
         .file = key.file(),
         .message = {
             phrase(
                 "Saved games may hold %1 (%2), which is gone. Bring it back, or list %3 in the former_ids of the record that takes its place."),
             {key.text(), old.name(), in_quotes(id)}}});
}

} // namespace

void check_against(const Snapshot& content, const Snapshot& released, Report& report) {
    const auto shipped = content.without_drafts();
    const FormerIds renames(shipped);
    for (const auto key : saved_kinds) {
        const auto& kind = *find_kind(key);
        const auto is_lost = [&](const std::string& id) {
            return !shipped.find(kind, renames.current(kind, id));
        };
        for (const auto& old : released.records(kind)) {
            if (old->is_draft()) {
                continue;
            }
            if (is_lost(old->id())) {
                report_lost(content, *old, old->id(), report);
                continue;
            }
            // A game that was saved under a still older pack holds these.
            for (const auto& id : old->common().former_ids) {
                if (is_lost(id)) {
                    report_lost(content, *old, id, report);
                }
            }
        }
    }
    const auto sizes = size_ids(shipped);
    for (const auto& id : size_ids(released)) {
        if (!sizes.contains(id)) {
            report.add(
                content.project(),
                {.code = "save-break",
                 .field = {"rules", "dice", "sizes"},
                 .message = {
                     phrase("Saved games may hold the size %1, which is gone. Give a row that id again."),
                     {in_quotes(id)}}});
        }
    }
}

} // namespace creel
