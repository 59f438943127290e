#include "runtime/view/journey/career_words.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

struct QuestWords {
    Q_DECLARE_TR_FUNCTIONS(QuestRows)
};

QString giver_of(const RowList& list, const Record& quest) {
    const auto place = place_with(list.content(), &Place::quests, quest.id());
    return place ? to_qt(place->name()) : QString();
}

} // namespace

void add_quest_row(RowList& list, const Record& quest) {
    const auto& fields = quest.as<Quest>();
    const auto reward = reward_words(list.content(), fields.reward);
    SheetRow row{.id = "quest:" + to_qt(quest.id()),
                 .title = to_qt(fields.name),
                 .detail = goal_words(list.content(), fields.goal) + '.' +
                           (reward.isEmpty() ? QString() : ' ' + QuestWords::tr("Reward: %1.").arg(reward))};
    if (!list.career().quests.contains(quest.id())) {
        row.detail.prepend(fields.offer_text.empty()
                               ? QString()
                               : QuestWords::tr("“%1”").arg(to_qt(fields.offer_text)) + '\n');
        row.verb = QuestWords::tr("Accept");
        list.add(std::move(row), {Type::accept, quest.id()});
        return;
    }
    row.note =
        QuestWords::tr("%1 of %2").arg(count_in(list.career().quests, quest.id())).arg(fields.goal.count);
    row.is_marked = list.standing.is_complete(quest);
    if (!refusal(list.standing, {Type::hand_in, quest.id()})) {
        row.verb = QuestWords::tr("Hand in");
        list.add(std::move(row), {Type::hand_in, quest.id()});
        return;
    }
    row.detail +=
        row.is_marked ? '\n' + QuestWords::tr("Hand it in at %1.").arg(giver_of(list, quest)) : QString();
    list.add(std::move(row));
}

void add_quest_rows(RowList& list) {
    const auto quests = list.content().records(Quest::kind());
    const auto& career = list.career();
    list.heading(QuestWords::tr("Under way"));
    for (const auto& quest : quests) {
        if (career.quests.contains(quest->id())) {
            add_quest_row(list, *quest);
        }
    }
    list.heading(QuestWords::tr("On offer"));
    for (const auto& quest : quests) {
        const auto& fields = quest->as<Quest>();
        const auto place = place_with(list.content(), &Place::quests, quest->id());
        if (place && (place->id() == career.place || !list.standing.route_to(place->id()).empty()) &&
            !career.quests.contains(quest->id()) &&
            (fields.repeatable || !career.quests_done.contains(quest->id())) &&
            !list.standing.lacks(fields.requirements)) {
            if (place->id() == career.place) {
                add_quest_row(list, *quest);
            } else {
                list.add(
                    {.title = to_qt(fields.name),
                     .detail = QuestWords::tr("Ask at %1. Reward: %2.")
                                   .arg(to_qt(place->name()), reward_words(list.content(), fields.reward))});
            }
        }
    }
    list.heading(QuestWords::tr("Done"));
    for (const auto& quest : quests) {
        if (const auto times = count_in(career.quests_done, quest->id()); times > 0) {
            list.add({.title = to_qt(quest->name()),
                      .note = times > 1 ? QStringLiteral("× %1").arg(times) : QString(),
                      .is_marked = true});
        }
    }
    if (list.rows.empty()) {
        list.heading({});
        list.add({.detail = QuestWords::tr("Nobody has asked anything of you yet.")});
    }
}

} // namespace creel
