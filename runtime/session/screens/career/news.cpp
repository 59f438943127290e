#include "runtime/session/screens/career/news.h"

#include "content/model/name_of.h"
#include "runtime/session/screens/cast/roll_log.h"
#include "runtime/session/screens/theme.h"

#include <algorithm>

namespace creel {
namespace {

using News = CareerEvent::Type;

std::string progress_line(const Translation& tr, const Snapshot& content, const CareerEvent& event) {
    const auto record = content.find(event.type == News::practised ? Gear::kind() : Quest::kind(), event.id);
    const auto name = record->name();
    const auto count = std::to_string(event.amount);
    if (event.type == News::practised) {
        const auto needed = record->as<Gear>().mastery;
        return event.amount == needed ? tr("You have mastered the %1!", name)
                                      : tr("%1 mastery: %2 of %3", name, count, needed);
    }
    const auto& quest = record->as<Quest>();
    if (event.type == News::handed_in) {
        return tr("“%1” is done.", name);
    }
    return event.amount == quest.goal.count ? tr("%1: ready to hand in", name)
                                            : tr("%1: %2 of %3", name, count, quest.goal.count);
}

/// Empty for what the screen shows anyway.
std::string line_of(const Translation& tr, const CareerStatus& status, const CareerEvent& event) {
    const auto& content = status.content();
    switch (event.type) {
    case News::earned:
        return "+ " + tr(cost_words(content, event.sums));
    case News::spent:
        return "− " + tr(cost_words(content, event.sums));
    case News::got_gear:
        return tr.fill(status.carries(event.id) ? tr("You now carry the %1.")
                                                : tr("The %1 is in your tackle box."),
                       name_of(content, Gear::kind(), event.id));
    case News::got_bait:
        return tr("+ %1 (bites: %2)", name_of(content, Bait::kind(), event.id), event.amount);
    case News::practised:
    case News::progressed:
    case News::handed_in:
        return progress_line(tr, content, event);
    case News::defeated:
        return tr("You wake at %1, without your catch.", name_of(content, Place::kind(), event.id));
    case News::level:
        return tr("You are now level %1.", event.amount);
    case News::skill:
        return tr("Your skill is now %1.", event.amount);
    case News::favour:
        return tr("Your favour here is now %1.", event.amount);
    case News::slept:
        return status.is_night() ? tr("You wake at dusk, rested.") : tr("You wake at dawn, rested.");
    default:
        return {};
    }
}

bool is_worth_a_line(const CareerLog& log, CareerLog::const_iterator event) {
    // A dive brings one count after another, of which the last says it all.
    const bool is_outdated = (event->type == News::progressed || event->type == News::practised) &&
                             std::any_of(event + 1, log.end(), [&event](const CareerEvent& later) {
                                 return later.type == event->type && later.id == event->id;
                             });
    return !is_outdated;
}

RollLines news_rolls(const Translation& tr, const CareerStatus& status, const CareerLog& log) {
    const auto& content = status.content();
    for (const auto& event : log) {
        if (event.type == News::searched) {
            const auto tackle = Tackle::of(content, status.angler());
            return search_rolls(
                tr, content, tackle,
                Search::of(content.find(BaitTable::kind(), event.id)->as<BaitTable>(), tackle), event.find);
        }
    }
    return {};
}

} // namespace

Element news_column(const Context& context) {
    // It would give away how a match ends.
    if (context.interludes.shown() != nullptr) {
        return {};
    }
    const auto& tr = context.tr;
    const auto& play = context.game.career_play();
    const auto status = play.status();
    const auto& log = play.news();
    auto news = column(roll_log("news_rolls", news_rolls(tr, status, log), 4)).id("news").gap(1).announced();
    for (auto event = log.begin(); event != log.end(); ++event) {
        const bool is_loss = event->type == News::spent || event->type == News::defeated;
        if (is_worth_a_line(log, event)) {
            news.add(text(one_line(line_of(tr, status, *event)), 13)
                         .colour(is_loss ? theme::trouble : theme::done)
                         .lines(4));
        }
    }
    if (const auto& remark = play.remark()) {
        news.add(text(tr(*remark), 12).id("remark").colour(theme::done).lines(8));
    }
    if (const auto& trouble = play.trouble()) {
        news.add(text(tr(*trouble), 12).id("trouble").colour(theme::trouble).lines(8));
    }
    return when(!news.children.empty(), std::move(news));
}

Element news_panel(Element news) {
    return panel(0xe8, std::move(news)).id("news_panel").padding(10, 5);
}

} // namespace creel
