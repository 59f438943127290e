#include "runtime/view/journey/career_words.h"

#include "content/model/id.h"
#include "content/model/kinds/boss.h"
#include "runtime/view/lake/roll_words.h"
#include "runtime/view/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTime>

namespace creel {
namespace {

using News = CareerEvent::Type;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(CareerWords)
};

/// One for each currency that it holds.
template <class Sums>
QStringList sum_words(const Sums& sums) {
    QStringList parts;
    for (const auto currency : all_currencies) {
        Cost held;
        amount_in(held, currency) = static_cast<int>(
            std::min<std::int64_t>(amount_in(sums, currency), std::numeric_limits<int>::max()));
        if (held != Cost{}) {
            parts << translated(cost_words(held));
        }
    }
    return parts;
}

QString progress_line(const Snapshot& content, const CareerEvent& event) {
    const auto record = content.find(event.type == News::practised ? Gear::kind() : Quest::kind(), event.id);
    const auto name = to_qt(record->name());
    const auto count = QString::number(event.amount);
    if (event.type == News::practised) {
        const auto needed = record->as<Gear>().mastery;
        return event.amount == needed
                   ? Words::tr("You have mastered the %1!").arg(name)
                   : Words::tr("%1 mastery: %2 of %3").arg(name, count, QString::number(needed));
    }
    const auto& quest = record->as<Quest>();
    if (event.type == News::handed_in) {
        return quest.done_text.empty() ? Words::tr("%1 is done.").arg(name)
                                       : Words::tr("“%1”").arg(to_qt(quest.done_text));
    }
    return event.amount == quest.goal.count
               ? Words::tr("%1: ready to hand in").arg(name)
               : Words::tr("%1: %2 of %3").arg(name, count, QString::number(quest.goal.count));
}

/// Empty for what the screen shows anyway.
QString line_of(const Standing& standing, const CareerEvent& event) {
    const auto& content = standing.content();
    switch (event.type) {
    case News::earned:
        return "+ " + translated(cost_words(event.sums));
    case News::spent:
        return "− " + translated(cost_words(event.sums));
    case News::got_gear:
        return (standing.carries(event.id) ? Words::tr("You now carry the %1.")
                                           : Words::tr("The %1 is in your tackle box."))
            .arg(name_of(content, Gear::kind(), event.id));
    case News::got_bait:
        return Words::tr("+ %1 (bites: %2)")
            .arg(name_of(content, Bait::kind(), event.id), QString::number(event.amount));
    case News::discovered:
        return Words::tr("New in your journal: %1").arg(name_of(content, Fish::kind(), event.id));
    case News::practised:
    case News::progressed:
    case News::handed_in:
        return progress_line(content, event);
    case News::caught_boss:
        return Words::tr("You have caught %1!").arg(name_of(content, Boss::kind(), event.id));
    case News::defeated:
        return Words::tr("You wake at %1, without your catch.")
            .arg(name_of(content, Place::kind(), event.id));
    case News::tier:
        return Words::tr("Tier %1! Look at the map for new roads.").arg(event.amount);
    case News::level:
        return Words::tr("You are now level %1.").arg(event.amount);
    case News::skill:
        return Words::tr("Your skill is now %1.").arg(event.amount);
    case News::favour:
        return Words::tr("Your favour here is now %1.").arg(event.amount);
    case News::slept:
        return standing.is_night() ? Words::tr("You wake at dusk, rested.")
                                   : Words::tr("You wake at dawn, rested.");
    case News::finished:
        return Words::tr("That was the last boss. The water is yours!");
    default:
        return {};
    }
}

} // namespace

QString goal_words(const Snapshot& content, const Goal& goal) {
    const auto count = QString::number(goal.count);
    if (!goal.rival.empty()) {
        return (goal.count == 1
                    ? Words::tr("Beat %1").arg(name_of(content, Rival::kind(), goal.rival))
                    : Words::tr("Beat %1, %2 times").arg(name_of(content, Rival::kind(), goal.rival), count));
    }
    auto words = goal.fish.empty()
                     ? Words::tr("Catch %1 fish").arg(count)
                     : Words::tr("Catch %1 × %2").arg(count, name_of(content, Fish::kind(), goal.fish));
    QStringList parts{goal.spot.empty()
                          ? words
                          : Words::tr("%1 at %2").arg(words, name_of(content, Spot::kind(), goal.spot))};
    if (goal.min_weight_lb > 0_dec) {
        parts << Words::tr("%1 lb or more").arg(localised(goal.min_weight_lb));
    }
    if (!goal.size.empty()) {
        parts << Words::tr("%1 or larger").arg(to_qt(name_from_id(goal.size)));
    }
    if (goal.perfect) {
        parts << Words::tr("perfectly");
    }
    return parts.join(", ");
}

QString reward_words(const Snapshot& content, const Reward& reward) {
    auto parts = sum_words(reward.pay());
    if (reward.xp > 0) {
        parts << Words::tr("%L1 xp").arg(reward.xp);
    }
    if (reward.favour > 0) {
        parts << Words::tr("favour");
    }
    for (const auto& id : reward.gear) {
        parts << name_of(content, Gear::kind(), id);
    }
    for (const auto& [id, count] : reward.baits) {
        parts << name_of(content, Bait::kind(), id) +
                     (count > 1 ? QStringLiteral(" × %1").arg(count) : QString());
    }
    return parts.join(", ");
}

QString clock_words(const Standing& standing) {
    const auto time = QTime(0, 0).addSecs(60 * standing.minute_of_day());
    return Words::tr("Day %1, %2").arg(QString::number(standing.day()), time.toString("HH:mm"));
}

QString purse_words(const Fortune& fortune) {
    const auto parts = sum_words(fortune);
    return parts.isEmpty() ? Words::tr("No coins") : parts.join(" · ");
}

RecordPtr place_with(const Snapshot& content, std::vector<std::string> Place::* list, const std::string& id) {
    const auto places = content.records(Place::kind());
    const auto found = std::ranges::find_if(
        places, [&](const RecordPtr& place) { return std::ranges::count(place->as<Place>().*list, id) > 0; });
    return found == places.end() ? nullptr : *found;
}

QVariantList news_lines(const Standing& standing, const CareerLog& log) {
    QVariantList lines;
    for (auto event = log.begin(); event != log.end(); ++event) {
        // A dive brings one count after another, of which the last says it all.
        const bool is_outdated = (event->type == News::progressed || event->type == News::practised) &&
                                 std::any_of(event + 1, log.end(), [&event](const CareerEvent& later) {
                                     return later.type == event->type && later.id == event->id;
                                 });
        const bool is_on_the_ledger = event->type == News::discovered &&
                                      std::ranges::count(log, News::discovered, &CareerEvent::type) > 2;
        if (const auto text = line_of(standing, *event);
            !text.isEmpty() && !is_outdated && !is_on_the_ledger) {
            lines << QVariantMap{{"text", text.simplified()},
                                 {"grand", event->type == News::caught_boss || event->type == News::tier ||
                                               event->type == News::finished}};
        }
    }
    return lines;
}

QVariantList news_rolls(const Standing& standing, const CareerLog& log) {
    const auto& content = standing.content();
    for (const auto& event : log) {
        if (event.type == News::searched) {
            const auto tackle = Tackle::of(content, standing.angler());
            return search_story(
                content, tackle,
                Search::of(content.find(BaitTable::kind(), event.id)->as<BaitTable>(), tackle), event.find);
        }
        if (event.type == News::matched) {
            const auto tackle = Tackle::of(content, standing.angler());
            const auto& rival = content.find(Rival::kind(), event.id)->as<Rival>();
            return match_story(tackle, Tournament::of(standing.rules().dice, rival, tackle), rival,
                               event.match);
        }
    }
    return {};
}

} // namespace creel
