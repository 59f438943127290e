#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/checks/career_checks.h"
#include "runtime/analysis/reach/causes.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

/// A long one loses its middle.
Message chain_words(const Needs& needs, std::span<const NeedId> chain) {
    constexpr std::size_t most = 12;
    std::vector<Message> labels;
    for (const auto id : chain) {
        if (const auto& label = needs.all[id].label) {
            labels.push_back(*label);
        }
    }
    if (labels.size() > most) {
        labels.erase(labels.begin() + (most / 2) + 1, labels.end() - (most / 2));
        labels[most / 2] = Phrase{"…"};
    }
    auto words = labels.front();
    for (const auto& label : std::span(labels).subspan(1)) {
        words = Message({"%1 → %2"}, {words, label});
    }
    return words;
}

Message reason(const Needs& needs, const Cause& cause) {
    const auto chain = chain_words(needs, cause.chain);
    if (cause.type == Cause::Type::island) {
        return phrase("No road joins it to the start. Draw one.");
    }
    if (cause.type == Cause::Type::circle) {
        return {phrase("Each of these needs the next, in a circle: %1. Make one of them easier to come by."),
                {chain}};
    }
    const auto& lack = needs.all[cause.chain.back()].lack;
    const bool is_direct = std::ranges::count_if(cause.chain, [&needs](NeedId id) {
                               return needs.all[id].label.has_value();
                           }) == 1;
    return is_direct ? Message(phrase("The cause: %1."), {lack})
                     : Message(phrase("Each of these needs the next: %1. The cause: %2."), {chain, lack});
}

Flaw unreachable(const Snapshot& content, const Needs& needs, const Cause& cause) {
    const auto& record = *needs.all[cause.chain.front()].record;
    const auto headline = &record.kind() == &Place::kind()  ? phrase("%1 cannot be reached. %2")
                          : &record.kind() == &Boss::kind() ? phrase("%1 can never be caught. %2")
                                                            : phrase("%1 can never be finished. %2");
    Message message(headline, {record.name(), reason(needs, cause)});
    std::vector<Message::Argument> names;
    for (const auto& key : cause.stranded) {
        // A place and its spot, or a boss and its fish, often share a name.
        const auto is_namesake = [&key](const RecordKey& other) {
            return other.id == key.id && other != key;
        };
        const auto name = content.find(key)->name();
        names.emplace_back(key.id == record.id() || std::ranges::any_of(cause.stranded, is_namesake)
                               ? Message({"%1 (%2)"}, {name, Message(key.kind->one)})
                               : Message({"%1"}, {name}));
    }
    return {.code = codes::unreachable,
            .line = 1,
            .message = names.empty() ? message
                                     : Message(phrase("%1 Stranded with it: %2."), {message, listed(names)}),
            .stranded = cause.stranded};
}

} // namespace

void check_reach(const Snapshot& content, const Reach& reach, Report& report) {
    const auto& needs = reach.needs();
    std::set<RecordKey> explained;
    for (const auto& cause : find_causes(reach)) {
        report.add(needs.all[cause.chain.front()].record, unreachable(content, needs, cause));
        explained.insert(cause.stranded.begin(), cause.stranded.end());
    }
    for (const auto* kind : {&Spot::kind(), &Gear::kind()}) {
        for (const auto& record : content.records(*kind)) {
            const auto id = needs.by_record.at(record.get());
            // Gear that nothing gives is `unused`, or else the cause of something worse.
            if (!reach.has(id) && !needs.all[id].inputs.empty() && !explained.contains(record->key())) {
                report.add(
                    record,
                    {.code = codes::unobtainable,
                     .line = 1,
                     .message = {
                         kind == &Spot::kind()
                             ? phrase("No player can fish at %1. Add it to a place.")
                             : phrase(
                                   "No player can come to own %1. Check its cost, its parent and what it requires."),
                         {record->name()}}});
            }
        }
    }
}

} // namespace creel
