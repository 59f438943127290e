#include "runtime/pipeline/balance/levers.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/spot.h"
#include "content/model/references.h"
#include "runtime/pipeline/report/leaves.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

using Levers = std::map<std::string, Lever>;

void add_knob(Levers& levers, const Snapshot& content, const Record& record, const Path& field,
              bool stands_alone = false) {
    const auto knob = Knob::at(content, record.key(), field);
    if (!knob || knob->today == 0_dec || record.is_draft()) {
        return;
    }
    auto& lever =
        levers[(stands_alone ? record.key().text() : std::string(record.kind().key)) + field.text()];
    const auto label = field_at(record.table(), field)->label;
    if (std::ranges::count(lever.knobs, record.key(), &Knob::record) == 0) {
        lever.knobs.push_back(*knob);
    }
    lever.name = lever.knobs.size() == 1 ? Message(phrase("%1 of %2"), {label, record.name()})
                                         : Message(phrase("%1, in %2 (record|records) of %3"),
                                                   {label, lever.knobs.size(), record.kind().many});
}

/// A career takes a second to measure, so only the usual levers of pace are tried.
Levers levers_of_pace(const Snapshot& content, const GameTarget& goal) {
    Levers levers;
    for (const auto& [kind, field] : {std::pair{&Fish::kind(), Path{"price"}},
                                      {&Gear::kind(), {"cost", "money"}},
                                      {&Gear::kind(), {"mastery"}},
                                      {&Quest::kind(), {"reward", "money"}},
                                      {&Quest::kind(), {"goal", "count"}}}) {
        for (const auto& record : content.records(*kind)) {
            add_knob(levers, content, *record, field, kind == &Gear::kind() && record->id() == goal.gear);
        }
    }
    return levers;
}

Levers levers_of_casts(const Snapshot& content, const Figure& figure) {
    Levers levers;
    for (const auto& root : records_of(content, content.find(Spot::kind(), figure.spot), figure.trial)) {
        for (const auto& record : with_dependencies(content, root)) {
            for (const auto& leaf : record->kind().single ? std::vector<Leaf>()
                                                          : leaves_of(record->written(), record->table())) {
                // These are no matter of degree.
                if (leaf.path != Path{"tier"} && leaf.path != Path{"rank"} &&
                    !leaf.path.starts_with({"map"})) {
                    add_knob(levers, content, *record, leaf.path);
                }
            }
        }
    }
    return levers;
}

/// How many spots and bosses use each record.
std::map<RecordKey, int> users_of_records(const Snapshot& content) {
    std::map<RecordKey, int> users;
    for (const auto* kind : {&Spot::kind(), &Boss::kind()}) {
        for (const auto& user : content.records(*kind)) {
            for (const auto& used : with_dependencies(content, user)) {
                ++users[used->key()];
            }
        }
    }
    return users;
}

} // namespace

std::optional<std::vector<Lever>> levers_for(const Snapshot& content, const Figure& figure, Gauge& gauge,
                                             const Progress& progress) {
    auto tried =
        figure.is_of_career() ? levers_of_pace(content, figure.goal) : levers_of_casts(content, figure);
    const auto today = gauge.measure(content, figure, part_of(progress, 0, 1, tried.size() + 1));
    auto users = figure.is_of_career() ? std::map<RecordKey, int>() : users_of_records(content);
    std::vector<Lever> levers;
    for (std::size_t done = 1; auto& [key, lever] : tried) {
        std::vector<Decimal> values;
        std::ranges::transform(lever.knobs, std::back_inserter(values), [](const Knob& knob) {
            return knob.rounded(0.75 * knob.today.to_double() - (knob.is_whole ? 0.25 : 0));
        });
        const auto lowered = gauge.measure(content.with(turn_knobs(content, lever.knobs, values)), figure,
                                           part_of(progress, done, done + 1, tried.size() + 1));
        if (!proceed(progress, ++done, tried.size() + 1)) {
            return std::nullopt;
        }
        if (today && lowered && lowered->value != today->value) {
            lever.lowered = *lowered;
            int touched = 1;
            for (const auto& knob : lever.knobs) {
                touched = std::max(touched, users[knob.record]);
            }
            lever.effect = std::abs(lowered->value - today->value) / touched;
            levers.push_back(std::move(lever));
        }
    }
    std::ranges::stable_sort(levers, std::greater(), &Lever::effect);
    return levers;
}

} // namespace creel
