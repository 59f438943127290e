#include "content/check/save_break.h"

#include "content/check/content_checks.h"
#include "content/model/edit/taken_ids.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/former_ids.h"
#include "content/model/game_id.h"
#include "content/model/kinds/place.h"

namespace creel {
namespace {

/// The kinds whose ids a saved game holds.
constexpr std::array<std::string_view, 8> saved_kinds{"places", "spots", "bosses", "fish",
                                                      "baits",  "gear",  "rivals", "quests"};

void report_lost(const Snapshot& content, const Record& old, const std::string& id, Report& report) {
    const RecordKey key{&old.kind(), id};
    if (const auto draft = content.find(key)) {
        report.add(
            {.code = codes::save_break,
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
        {.code = codes::save_break,
         .record = key,
         .file = key.file(),
         .message = {
             phrase(
                 "Saved games may hold %1 (%2), which is gone. Bring it back, or list %3 in the former_ids of the record that takes its place."),
             {key.text(), old.name(), in_quotes(id)}}});
}

/// Compares what the ids in saved games meant in a released pack with what they would mean in the next.
class SavedIds {
public:
    SavedIds(const Snapshot& content, const Snapshot& shipped, const Snapshot& released, Report& report)
        : content_(content), shipped_(shipped), released_(released), renames_(shipped),
          released_renames_(released), report_(report) {}

    void check(const Kind& kind) {
        const TakenIds taken(shipped_, kind);
        const TakenIds taken_before(released_, kind);
        for (const auto& old : released_.records(kind)) {
            if (old->is_draft()) {
                continue;
            }
            // A record that has come to list the id is the old one, renamed, whichever has the id now.
            const auto holders = taken.former_holders(old->id());
            const auto heir = holders.size() > taken_before.former_holders(old->id()).size()
                                  ? holders.back()
                                  : meaning_of(kind, old->id());
            if (!check_id(*old, old->id(), heir)) {
                continue;
            }
            // A game that was saved under a still older pack holds these.
            for (const auto& id : old->common().former_ids) {
                if (released_renames_.current(kind, id) == old->id()) {
                    check_id(*old, id, heir);
                }
            }
        }
    }

private:
    RecordPtr meaning_of(const Kind& kind, const std::string& id) const {
        return shipped_.find(kind, renames_.current(kind, id));
    }

    /// Whether the id still leads to the heir of the record that it meant.
    bool check_id(const Record& old, const std::string& id, const RecordPtr& heir) {
        const auto meant = meaning_of(old.kind(), id);
        if (!meant) {
            report_lost(content_, old, id, report_);
        } else if (meant != heir) {
            report_.add(
                meant,
                {.code = codes::save_break,
                 .line = 1,
                 .message = {
                     phrase(
                         "Saved games may hold %1 for %2, and would get %3 in its place. Leave that id to %4."),
                     {in_quotes(id), old.name(),
                      meant->name() == old.name() ? meant->key().text() : meant->name(),
                      heir->key().text()}}});
        }
        return meant && meant == heir;
    }

    const Snapshot& content_;
    const Snapshot& shipped_;
    const Snapshot& released_;
    FormerIds renames_;
    FormerIds released_renames_;
    Report& report_;
};

} // namespace

void check_against(const Snapshot& content, const Snapshot& released, Report& report) {
    const auto shipped = content.without_drafts();
    SavedIds ids(content, shipped, released, report);
    for (const auto key : saved_kinds) {
        ids.check(*find_kind(key));
    }
    if (const auto id = game_id(released); id != game_id(content) && !is_sandbox(released)) {
        report.add(
            content.project(),
            {.code = codes::save_break,
             .field = {"id"},
             .message =
                 {phrase("Players' saved games are kept under %1, and would not be found. Make that the id."),
                  {in_quotes(id)}},
             .remedy =
                 Remedy{.label = {phrase("Change to %1"), {in_quotes(id)}}, .write = {{Path{"id"}, id}}}});
    }
    const auto sizes = size_ids(shipped);
    for (const auto& id : size_ids(released)) {
        if (!sizes.contains(id)) {
            report.add(
                content.project(),
                {.code = codes::save_break,
                 .field = {"rules", "dice", "sizes"},
                 .message = {
                     phrase("Saved games may hold the size %1, which is gone. Give a row that id again."),
                     {in_quotes(id)}}});
        }
    }
}

} // namespace creel
