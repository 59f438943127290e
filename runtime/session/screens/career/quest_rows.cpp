#include "runtime/session/screens/career/rows.h"
#include "runtime/words/career_words.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

std::string giver_of(const RowList& list, const Record& quest) {
    const auto place = place_with(list.content(), &Place::quests, quest.id());
    return place ? place->name() : std::string();
}

} // namespace

void add_quest_row(RowList& list, const Record& quest) {
    const auto& fields = quest.as<Quest>();
    const auto reward = reward_words(list.tr, list.content(), fields.reward);
    MenuRow row{.id = "quest:" + quest.id(),
                .title = fields.name,
                .note = list.tr("New quest"),
                .detail = fields.offer_text.empty() ? std::string() : list.tr("“%1”", fields.offer_text),
                .facts = {{goal_words(list.tr, list.content(), fields.goal) + '.'},
                          {reward.empty() ? "" : list.tr("Reward: %1.", reward)}},
                .image = list.context.pictures.of(Emblem::quests)};
    if (const auto fish = list.content().find(Fish::kind(), fields.goal.fish)) {
        row.image = list.context.pictures.of(fish->as<Fish>().look);
    }
    if (!list.career().quests.contains(quest.id())) {
        row.verb = list.tr("Accept");
        list.add(std::move(row), {Type::accept, quest.id()});
        return;
    }
    row.note = list.tr("%1 of %2", count_in(list.career().quests, quest.id()), fields.goal.count);
    row.is_marked = list.status.is_complete(quest);
    if (!refusal(list.status, {Type::hand_in, quest.id()})) {
        row.verb = list.tr("Hand in");
        list.add(std::move(row), {Type::hand_in, quest.id()});
        return;
    }
    row.facts.push_back(
        {row.is_marked ? list.tr("Hand it in at %1.", giver_of(list, quest)) : "", row.is_marked ? 1 : 0});
    list.add(std::move(row));
}

void add_quest_rows(RowList& list) {
    const auto quests = list.content().records(Quest::kind());
    const auto& career = list.career();
    list.heading(list.tr("Under way"));
    for (const auto& quest : quests) {
        if (career.quests.contains(quest->id())) {
            add_quest_row(list, *quest);
        }
    }
    list.heading(list.tr("On offer"));
    for (const auto& quest : quests) {
        const auto& fields = quest->as<Quest>();
        const auto place = place_with(list.content(), &Place::quests, quest->id());
        if (place && (place->id() == career.place || !list.status.route_to(place->id()).empty()) &&
            !career.quests.contains(quest->id()) &&
            (fields.repeatable || !career.quests_done.contains(quest->id())) &&
            !list.status.lacks(fields.requirements)) {
            if (place->id() == career.place) {
                add_quest_row(list, *quest);
            } else {
                list.add({.title = fields.name,
                          .detail = list.tr("Ask at %1. Reward: %2.", place->name(),
                                            reward_words(list.tr, list.content(), fields.reward))});
            }
        }
    }
    list.heading(list.tr("Completed"));
    for (const auto& quest : quests) {
        if (const auto times = count_in(career.quests_done, quest->id()); times > 0) {
            list.add({.title = quest->name(),
                      .note = times > 1 ? list.tr.fill("× %1", times) : std::string(),
                      .is_marked = true});
        }
    }
    if (list.rows.empty()) {
        list.heading({});
        list.add({.detail = list.tr("Nobody has asked anything of you yet.")});
    }
}

} // namespace creel
