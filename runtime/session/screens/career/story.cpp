#include "runtime/session/screens/career/story.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"
#include "runtime/session/screens/career/travel_map.h"
#include "runtime/session/screens/cast/roll_log.h"
#include "runtime/words/career_words.h"

#include <algorithm>

namespace creel {
namespace {

using Style = Interlude::Style;
using Happening = CareerEvent::Type;

std::optional<std::size_t> dialogue_at(const Place& place, const CareerStatus& status) {
    const auto& dialogues = place.host.dialogues;
    for (auto index = dialogues.size(); index > 0; --index) {
        if (!status.lacks(dialogues[index - 1].requirements)) {
            return index - 1;
        }
    }
    return std::nullopt;
}

void say(const Context& context, const std::string& id, std::string_view line) {
    const auto& play = context.game.career_play();
    const auto place = play.content().find(Place::kind(), play.career().place);
    const bool is_own = line.starts_with('>');
    const auto& host = place->as<Place>().host.name;
    context.interludes.add({.id = id,
                            .style = Style::speech,
                            .title = is_own         ? context.tr("You")
                                     : host.empty() ? place->name()
                                                    : host,
                            .words = one_line(line.substr(is_own ? 1 : 0)),
                            .image = is_own ? context.pictures.angler(play.content())
                                            : context.pictures.of(play.content(), *place),
                            .waits_for_menu = true,
                            .cue = Cue::talk});
}

void offer_pace(const Context& context) {
    const auto& tr = context.tr;
    auto& game = context.game;
    if (std::ranges::none_of(game.content().records(Spot::kind()), [](const RecordPtr& spot) {
            return spot->as<Spot>().landing == Landing::tile;
        })) {
        return;
    }
    context.interludes.add(
        {.id = "pace_choice",
         .title = tr("How do you like to fight a fish?"),
         .words = tr(
             "Turn by turn, it waits while you think. In real time, it keeps its own beat. You can change this in the settings."),
         .image = context.pictures.of(Emblem::tackle),
         .options = {{"pace_turns", tr("Turn by turn"), [&game] { game.set_turn_based(true); }},
                     {"pace_real", tr("In real time")}}});
}

void play_match(const Context& context, const CareerEvent& event) {
    constexpr float seconds_a_roll = Match::roll_ms / 1000.0F;
    const auto& tr = context.tr;
    const auto& play = context.game.career_play();
    const auto& content = play.content();
    const auto record = content.find(Rival::kind(), event.id);
    const auto& rival = record->as<Rival>();
    const CareerStatus before(content, play.before());
    const auto tackle = Tackle::of(content, before.angler());
    const auto winnings = rival.winnings(before.career().rival_wins.contains(event.id));
    const auto rolls =
        match_rolls(tr, tackle, Tournament::of(before.rules().dice, rival, tackle), rival, event.match);
    const auto outcome = std::is_gt(event.match.outcome())
                             ? tr("You win %1.", reward_words(tr, content, winnings))
                         : std::is_eq(event.match.outcome()) ? tr("A tie. You keep your stake.")
                                                             : tr("You lose your stake.");
    const auto body = [rolls, outcome](const Context& /*context*/, float seconds) {
        const auto done = static_cast<std::size_t>(seconds / seconds_a_roll);
        RollLines shown(rolls.begin(),
                        rolls.begin() + static_cast<std::ptrdiff_t>(std::min(done + 1, rolls.size())));
        if (done < rolls.size()) {
            shown.back() = {.title = shown.back().title, .is_rolling = true};
        }
        return column(roll_log("match_rolls", shown, 2, 1 + (static_cast<int>(12 * seconds) * 7 % d20_sides)),
                      when(done >= rolls.size(),
                           text(outcome, 15).bold().colour(gold).lines(2).text_align(Align::centre)))
            .gap(6)
            .at_least(0, (2 * roll_line_height) + 46);
    };
    context.interludes.add({.id = "match",
                            .occasion = tr("One cast each"),
                            .title = rival.name,
                            .image = context.pictures.of(content, *record),
                            .body = body,
                            .seconds = (seconds_a_roll * static_cast<float>(rolls.size())) + 0.01F,
                            .cue = Cue::die});
}

void announce_tier(const Context& context, std::int64_t tier) {
    const auto& tr = context.tr;
    const auto opened = what_opened(context);
    context.interludes.add(
        {.id = "tier",
         .style = Style::event,
         .occasion = tr("Word gets round"),
         .title = tr("Tier %1", tier),
         .words = joined({tr("Stronger fish, better gear, and more skill to learn."), joined(opened, "\n")},
                         "\n\n"),
         .image = context.pictures.of(Emblem::star),
         .seconds = 0.5F,
         .waits_for_menu = true,
         .cue = Cue::fanfare});
}

void tell_ending(const Context& context) {
    const auto& tr = context.tr;
    const auto& play = context.game.career_play();
    const auto& content = play.content();
    for (const auto& line : content.project()->as<Project>().ending) {
        context.interludes.add(
            {.id = "epilogue", .style = Style::event, .words = line, .waits_for_menu = true});
    }
    std::int64_t landed = 0;
    for (const auto& [id, entry] : play.career().journal) {
        landed += entry.count;
    }
    const std::vector<Stat> stats{
        {tr("Days"), tr.grouped(play.status().day())},
        {tr("Fish landed"), tr.grouped(landed)},
        {tr("Species"), tr("%1 of %2", play.career().journal.size(), content.records(Fish::kind()).size())}};
    const auto body = [stats](const Context& now, float /*seconds*/) {
        auto wall = group(Element::Kind::panel, Layout::Flow::wrapping_row).gap(4).justify(Align::centre);
        const auto& shown = now.game.content();
        for (const auto& boss : shown.records(Boss::kind())
                                    .first(std::min<std::size_t>(shown.records(Boss::kind()).size(), 12))) {
            if (const auto fish = shown.find(Fish::kind(), boss->as<Boss>().fish)) {
                wall.add(picture(now.pictures.of(fish->as<Fish>().look), 60, 33));
            }
        }
        return column(std::move(wall), stat_grid(stats, 4)).gap(10);
    };
    context.interludes.add({.id = "ending",
                            .style = Style::event,
                            .occasion = content.project()->name(),
                            .title = tr("The end"),
                            .words = tr("Every boss is caught. The water is yours, for as long as you like."),
                            .body = body,
                            .waits_for_menu = true,
                            .cue = Cue::fanfare});
}

void introduce_cast(const Context& context) {
    const auto& tr = context.tr;
    const auto& game = context.game;
    const auto& plan = game.run()->plan();
    const auto is_first = [&](Hooking hooking) {
        return plan.hooking == hooking && game.is_in_career() && context.preferences.settings().hints &&
               is_new_to(game.career_play().status(),
                         [hooking](const Spot& spot) { return spot.hooking == hooking; });
    };
    if (plan.boss && !plan.candidates().empty()) {
        const auto& boss = plan.boss->as<Boss>();
        context.interludes.add(
            {.id = "entrance",
             .style = Style::event,
             .occasion = tr("Something large takes an interest"),
             .title = boss.name,
             .words =
                 joined({boss.description,
                         game.losses_to_boss() > 1 && !boss.hint.empty() ? tr("Hint: %1", boss.hint) : ""},
                        "\n\n"),
             .image = context.pictures.of(plan.candidates().front().fish->look, Pictures::FishStyle::large),
             .seconds = 0.5F,
             .cue = Cue::entrance});
    } else if (is_first(Hooking::dive)) {
        context.interludes.add(
            {.id = "lesson",
             .title = tr("Deep water"),
             .words = joined(
                 {tr("On the way down, dodge the fish: the deeper you get, the better. On the way up, steer into them."),
                  context.is_touch ? tr("Drag to steer") : tr("← → or drag to steer")},
                 "\n\n"),
             .image = context.pictures.of(Emblem::water)});
    } else if (is_first(Hooking::dice) && plan.landing == Landing::duel) {
        context.interludes.add(
            {.id = "lesson",
             .title = tr("These fish fight back"),
             .words = tr(
                 "You see what has bitten, and your chance against it, before you choose to fight. Wounds last until you sleep."),
             .image = context.pictures.of(Emblem::water)});
    }
}

} // namespace

void Story::follow_news(const Context& context) {
    const auto& play = context.game.career_play();
    const bool is_new_game = play.before().place.empty();
    if (play.trouble() && play.news().empty()) {
        return;
    }
    if (is_new_game || !taken_up_ || taken_up_->seed != play.career().seed) {
        taken_up_ = play.before();
        heard_.clear();
    }
    if (is_new_game) {
        context.interludes.clear();
        offer_pace(context);
    }
    std::vector route{play.before().place};
    for (const auto& event : play.news()) {
        if (event.type == Happening::arrived) {
            route.push_back(event.id);
        }
    }
    if (route.size() > 1 && !is_new_game && context.game.stage() == Stage::menu && !context.is_still()) {
        context.interludes.add(journey(route));
    }
    for (const auto& event : play.news()) {
        if (event.type == Happening::matched) {
            play_match(context, event);
        } else if (event.type == Happening::tier && !is_new_game) {
            announce_tier(context, event.amount);
        } else if (event.type == Happening::finished) {
            tell_ending(context);
        } else if (const auto quest = event.type == Happening::handed_in
                                          ? play.content().find(Quest::kind(), event.id)
                                          : nullptr;
                   quest && !quest->as<Quest>().done_text.empty()) {
            say(context, "thanks", quest->as<Quest>().done_text);
        }
    }
    place_ = play.career().place;
    greet(context);
}

void Story::greet(const Context& context) {
    const auto status = context.game.career_play().status();
    const auto [known, is_new] = heard_.try_emplace(place_);
    if (is_new && taken_up_ && taken_up_->visited.contains(place_)) {
        known->second = dialogue_at(status.place(), {status.content(), *taken_up_});
    }
    if (const auto now = dialogue_at(status.place(), status); std::exchange(known->second, now) != now) {
        talk_to_host(context);
    }
}

void Story::follow_game(const Context& context) {
    const auto& game = context.game;
    const auto& play = game.career_play();
    // The editor may move the angler, or show something else.
    if (const auto place = play.is_open() && !play.is_at_title() ? play.career().place : std::string();
        std::exchange(place_, place) != place) {
        context.interludes.clear();
    }
    const bool begins = game.stage() == Stage::playing && game.run()->cast().tick == 0;
    if (!std::exchange(has_introduced_cast_, begins) && begins && !game.is_watching() && !game.is_paused() &&
        (game.is_in_career() || game.is_standalone())) {
        introduce_cast(context);
    }
    context.interludes.follow(game.stage() == Stage::menu);
}

void talk_to_host(const Context& context) {
    const auto status = context.game.career_play().status();
    if (const auto index = dialogue_at(status.place(), status)) {
        for (const auto& line : status.place().host.dialogues[*index].lines) {
            say(context, "dialogue", line);
        }
    }
}

bool has_dialogue(const CareerStatus& status) {
    return dialogue_at(status.place(), status).has_value();
}

Texts what_opened(const Context& context) {
    const auto& tr = context.tr;
    const auto& play = context.game.career_play();
    const auto& content = play.content();
    const auto now = play.status();
    const CareerStatus before(content, play.before());
    std::array<std::vector<Message::Argument>, 3> names;
    for (const auto& place : content.records(Place::kind())) {
        if (!now.route_to(place->id()).empty() && before.route_to(place->id()).empty() &&
            place->id() != before.career().place) {
            names[0].emplace_back(place->name());
        }
    }
    const auto add = [&](auto& list, const Record& record, const Requirements& requirements) {
        if (before.lacks(requirements) && !now.lacks(requirements)) {
            list.emplace_back(record.name());
        }
    };
    for (const auto& quest : content.records(Quest::kind())) {
        add(names[1], *quest, quest->as<Quest>().requirements);
    }
    for (const auto& gear : content.records(Gear::kind())) {
        add(names[2], *gear, gear->as<Gear>().requirements);
    }
    Texts lines;
    for (std::size_t sort = 0;
         const auto& words : {tr("The road is open to %1."), tr("New quests: %1."), tr("New gear: %1.")}) {
        if (const auto& listed_names = names.at(sort++); !listed_names.empty()) {
            lines.push_back(Translation::fill(words, tr(listed(listed_names, 4))));
        }
    }
    return lines;
}

bool is_new_to(const CareerStatus& status, const std::function<bool(const Spot&)>& is_such) {
    return std::ranges::none_of(status.content().records(Spot::kind()), [&](const RecordPtr& record) {
        const auto& spot = record->as<Spot>();
        return is_such(spot) && std::ranges::any_of(spot.fish, [&](const std::string& id) {
                   return status.career().journal.contains(id);
               });
    });
}

} // namespace creel
