#include "runtime/analysis/reach/need_graph.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/quest.h"

namespace creel {
namespace {

Phrase lack_of(const Kind& kind) {
    if (&kind == &Fish::kind()) {
        return phrase("%1 bites at no spot");
    }
    if (&kind == &Bait::kind()) {
        return phrase("no shop, bait table or reward has %1");
    }
    return phrase("no place sells %1, and nothing gives it");
}

} // namespace

NeedGraph::NeedGraph(const Snapshot& content) : content_(content) {
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        const auto name = purse == xp_purse ? Message(phrase("experience"))
                                            : currency_name(content, all_currencies.at(purse));
        needs_.purses.at(purse) = add({.takes = Need::Takes::any,
                                       .label = name,
                                       .lack = {phrase("the whole game does not give enough %1"), {name}}});
    }
}

template <class Make>
NeedId NeedGraph::named(const std::string& name, const Make& make) {
    if (const auto found = by_name_.find(name); found != by_name_.end()) {
        return found->second;
    }
    const NeedId made = make();
    return by_name_.emplace(name, made).first->second;
}

NeedId NeedGraph::add(Need need) {
    needs_.all.push_back(std::move(need));
    return needs_.all.size() - 1;
}

NeedId NeedGraph::all_of(std::initializer_list<NeedId> inputs) {
    const auto id = add({});
    for (const auto input : inputs) {
        link(id, input);
    }
    return id;
}

NeedId NeedGraph::any_of(Message lack) {
    return add({.takes = Need::Takes::any, .lack = std::move(lack)});
}

void NeedGraph::link(NeedId user, NeedId input) {
    needs_.all[user].inputs.push_back(input);
    needs_.all[input].users.push_back(user);
}

NeedId NeedGraph::of(const RecordPtr& record) {
    const auto [known, is_new] = needs_.by_record.emplace(record.get(), needs_.all.size());
    if (is_new) {
        const auto* kind = &record->kind();
        const bool has_sources = kind == &Fish::kind() || kind == &Bait::kind() || kind == &Gear::kind();
        const bool is_goal = kind == &Place::kind() || kind == &Boss::kind() || kind == &Quest::kind();
        add({.takes = has_sources ? Need::Takes::any : Need::Takes::all,
             .record = record,
             .is_goal = is_goal,
             .is_on_the_map = kind == &Place::kind(),
             .label = Message({"%1"}, {record->name()}),
             .lack = {lack_of(*kind), {record->name()}}});
        if (is_goal) {
            needs_.goals.push_back(known->second);
        }
    }
    return known->second;
}

NeedId NeedGraph::offer(const Kind& kind, const std::string& id) {
    return named(RecordKey{&kind, id}.text(),
                 [&] { return any_of({phrase("no place has %1"), {content_.find(kind, id)->name()}}); });
}

NeedId NeedGraph::usable(const std::string& gear) {
    return named("usable " + gear, [&] { return all_of({of(Gear::kind(), gear)}); });
}

NeedId NeedGraph::endless_bait(const std::string& bait) {
    return named("endless " + bait, [&] { return any_of(); });
}

NeedId NeedGraph::size(const std::string& id) {
    return named("size " + id, [&] {
        return add({.takes = Need::Takes::any,
                    .label = Message(phrase("a catch of size %1"), {id}),
                    .lack = {phrase("no dice cast lands a fish of size %1"), {id}}});
    });
}

NeedId NeedGraph::tier(int number) {
    return named("tier " + std::to_string(number), [&] {
        return add({.takes = Need::Takes::any,
                    .label = Message(phrase("tier %1"), {number}),
                    .lack = {phrase("no spot is of tier %1, so nobody rises to it"), {number}}});
    });
}

NeedId NeedGraph::level(int number) {
    return named("level " + std::to_string(number), [&] {
        return add({.takes = Need::Takes::any,
                    .label = Message(phrase("level %1"), {number}),
                    .lack = {phrase("the table of levels has no level %1"), {number}}});
    });
}

NeedId NeedGraph::skill(int number) {
    return named("skill " + std::to_string(number), [&] {
        return add({.takes = Need::Takes::any,
                    .label = Message(phrase("skill %1"), {number}),
                    .lack = {phrase("even the top tier does not allow skill %1"), {number}}});
    });
}

void NeedGraph::require(NeedId user, const Requirements& requirements) {
    if (requirements.tier > 1) {
        link(user, tier(requirements.tier));
    }
    if (requirements.level > 1) {
        link(user, level(requirements.level));
    }
    if (requirements.skill > 0) {
        link(user, skill(requirements.skill));
    }
    if (!requirements.caught_size.empty()) {
        link(user, size(requirements.caught_size));
    }
    for (const auto& [kind, ids] :
         {std::pair(&Quest::kind(), &requirements.quests), std::pair(&Boss::kind(), &requirements.bosses),
          std::pair(&Gear::kind(), &requirements.gear), std::pair(&Fish::kind(), &requirements.caught)}) {
        for (const auto& id : *ids) {
            link(user, of(*kind, id));
        }
    }
}

void NeedGraph::charge(NeedId user, const Cost& cost, Need::Payment payment) {
    needs_.all[user].payment = cost == Cost{} ? Need::Payment::none : payment;
    needs_.all[user].price = {cost.money, cost.quest_points, cost.scales, 0};
}

void NeedGraph::give(NeedId source, const Reward& reward, bool is_endless) {
    const Amounts income{reward.money, reward.quest_points, reward.scales, reward.xp};
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        if (income.at(purse) > 0) {
            needs_.all[source].income.at(purse) += income.at(purse);
            needs_.all[source].endless[purse] = is_endless;
            needs_.all[needs_.purses.at(purse)].inputs.push_back(source);
        }
    }
    for (const auto& id : reward.gear) {
        link(of(Gear::kind(), id), source);
    }
    for (const auto& [id, count] : reward.baits) {
        link(of(Bait::kind(), id), source);
        if (is_endless) {
            link(endless_bait(id), source);
        }
    }
}

} // namespace creel
