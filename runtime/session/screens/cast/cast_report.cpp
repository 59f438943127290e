#include "runtime/session/screens/cast/cast_report.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"
#include "runtime/core/inventory.h"
#include "runtime/core/run_stats.h"
#include "runtime/session/screens/cast/roll_words.h"
#include "runtime/words/quantity_words.h"

#include <algorithm>

namespace creel {
namespace {

void add_stat(CastReport& report, const std::string& label, const std::string& value) {
    report.stats.push_back({label, value});
}

std::string catch_name(const Playthrough& run, const Catch& caught) {
    return run.plan().boss ? run.plan().boss->name() : run.plan().candidates()[caught.candidate].fish->name;
}

std::string why_lost(const Translation& tr, Ending ending) {
    switch (ending) {
    case Ending::line_cut:
        return tr("You cut the line. To meet smaller fish, pull less hard.");
    case Ending::fled:
        return tr("You fled, and lived. Rest on the shore to heal.");
    case Ending::survived:
        return tr("It had you down, but you made your death saves. You have 1 health: rest on the shore.");
    case Ending::defeated:
        return tr("You failed your death saves. You wake healed, without your unsold catch.");
    default:
        return tr("Neither of you could finish it, and it slipped the hook.");
    }
}

CastReport lake_report(const Translation& tr, const Game& game) {
    const auto& run = *game.run();
    const auto& plan = run.plan();
    const auto& cast = run.cast();
    if (cast.hooked.empty()) {
        const bool was_low = plan.hooking == Hooking::dice && !plan.dice.rules.sizes[cast.rolls.size].ranks;
        return {.verdict = tr("Nothing bit"),
                .reason = was_low ? tr("The catch roll was only %1. Bait and a better rod add to it.",
                                       cast.rolls.catch_roll.total())
                                  : tr("No such fish is here at this time of day.")};
    }
    const auto& caught = cast.hooked.front();
    const auto after = after_cast(game.content(), plan, cast);
    CastReport report{.verdict = tr("%1 got away", catch_name(run, caught)),
                      .sum = trophy_words(tr, plan, cast),
                      .reason = why_lost(tr, caught.ending)};
    if (caught.ending == Ending::landed) {
        report.figure = price_of(plan, cast, caught);
        report.figure_label = tr("Worth");
        report.verdict = catch_name(run, caught);
        report.sum = joined({weight_text(tr, game.content(), caught.weight_lb), report.sum}, " · ");
        Texts news;
        if (caught.perfect) {
            news.push_back(tr("★ A perfect catch."));
        }
        if (!caught.drop.empty()) {
            news.push_back(tr("It dropped %1!", name_of(game.content(), Gear::kind(), caught.drop)));
        }
        if (after.level > plan.angler.level) {
            news.push_back(tr("You reach level %1!", after.level));
        }
        report.reason = joined(news, " ");
    }
    if (caught.bounty > 0) {
        add_stat(report, tr("Money and xp"), tr.fill("+%1", caught.bounty));
    }
    if (cast.duel_progress) {
        const auto full = current_duel(plan, cast).angler.hp;
        add_stat(report, tr("Health"), tr.fill("%1/%2", full - after.inventory.wounds, full));
        add_stat(report, tr("Rounds"), std::to_string(caught.beats));
    }
    if (!game.is_in_career()) {
        add_stat(report, tr("Unsold catch"), std::to_string(worth_of(after.inventory.catches)));
    }
    return report;
}

CastReport dive_report(const Translation& tr, const Game& game) {
    const auto& run = *game.run();
    const auto& cast = run.cast();
    const auto stats = run_stats(run);
    const auto bonus = depth_bonus(run.plan().column.rules, cast.dive.depth_reached).factor();
    CastReport report{.verdict = cast.dive.depth_reached == run.plan().column.bottom
                                     ? tr("You reached the bottom")
                                     : tr("Time ran out above the bottom"),
                      .sum = tr("%1 × %2 for depth", points_text(tr, points_of(run.plan(), cast.landed)),
                                tr.number(bonus))};
    // In a career, points buy nothing.
    if (game.is_in_career()) {
        report.sum = tr("Fish landed: %1", cast.landed.size());
    } else if (const auto best = game.best_score(); best && cast.score > *best) {
        report.verdict = tr("A new best!");
    }
    const auto count = [&cast](Ending ending) {
        return std::ranges::count(cast.hooked, ending, &Catch::ending);
    };
    if (cast.hooked.empty()) {
        report.reason = tr("Nothing on the hook. Steer into fish on the way up.");
    } else if (cast.duel_progress && cast.landed.size() < cast.hooked.size()) {
        report.reason = cast.duel_progress->ending == Ending::defeated
                            ? why_lost(tr, Ending::defeated)
                            : tr("Duels won: %1 of %2.", cast.landed.size(), cast.hooked.size());
    } else if (cast.landed.size() < cast.hooked.size()) {
        report.reason = tr("Lost to snags: %1. Escaped before they tired: %2.", count(Ending::snagged),
                           count(Ending::escaped));
    }
    add_stat(report, tr("Depth"), depth_text(tr, game.content(), stats.depth_reached_ft));
    add_stat(report, tr("Collisions"), std::to_string(stats.collisions));
    add_stat(report, tr("Dodge streak"), std::to_string(stats.best_dodge_streak));
    add_stat(report, tr("Down, up"),
             seconds_text(tr, stats.descent_ms) + ", " + seconds_text(tr, stats.retract_ms));
    if (stats.heaviest && stats.rarest) {
        add_stat(report, tr("Heaviest"), weight_text(tr, game.content(), stats.heaviest->weight_lb));
        add_stat(report, tr("Rarest"), catch_name(run, *stats.rarest));
    }
    return report;
}

std::string why_lost(const Translation& tr, const Game& game, const FightSetup& fight,
                     const FightProgress& fight_progress) {
    if (fight_progress.ending == Ending::snagged) {
        return tr(
            "The snag meter reached %1 on %2. Keep the fish off snags: the meter falls by 1 for each beat in clear water.",
            fight.line,
            name_of(game.content(), Tile::kind(),
                    fight.board->grounds[ground_at(fight, fight_progress.state, fight_progress.state.cell)]
                        .tile));
    }
    if (const auto& lacked = temper_of(fight, fight_progress.state).lacks; !lacked.empty()) {
        return tr("It does not tire unless you carry %1.", name_of(game.content(), Gear::kind(), lacked));
    }
    return tr(
        "It still had %1 stamina after %2 (beat|beats). Bring it sooner to the tiles that tire it most, and keep it there.",
        fight_progress.state.stamina, fight_progress.beats);
}

CastReport bite_report(const Translation& tr, const Game& game) {
    const auto& run = *game.run();
    const auto& plan = run.plan();
    if (run.cast().hooked.empty()) {
        return {.verdict = tr("Nothing bit"), .reason = tr("No fish here bites at this time of day.")};
    }
    const auto& caught = run.cast().hooked.front();
    const bool landed = caught.ending == Ending::landed;
    CastReport report{.verdict =
                          landed ? catch_name(run, caught) : tr("%1 got away", catch_name(run, caught)),
                      .sum = weight_text(tr, game.content(), caught.weight_lb)};
    const auto* fight_progress = game.fight_progress();
    if (fight_progress == nullptr) {
        return report;
    }
    if (!landed) {
        report.sum = caught.ending == Ending::snagged ? tr("The line snapped") : tr("It outlasted you");
        report.reason = why_lost(tr, game, current_fight(plan, run.cast()), *fight_progress);
    } else {
        report.reason =
            caught.perfect ? tr("★ A perfect catch.") : tr("For a perfect catch, never let it snag or hide.");
    }
    if (!landed && game.losses_to_boss() > 0 && !plan.boss->as<Boss>().hint.empty()) {
        report.reason += "\n\n" + tr("Hint: %1", plan.boss->as<Boss>().hint);
    }
    add_stat(report, tr("Beats"), std::to_string(caught.beats));
    add_stat(report, tr("Yanks, blocks"),
             std::to_string(std::ranges::count_if(run.log(), [](const Event& event) {
                 return event.type == Event::Type::action && event.value != Action::wait().code();
             })));
    return report;
}

} // namespace

CastReport CastReport::of(const Translation& tr, const Game& game) {
    const auto& run = *game.run();
    const bool is_dive = run.plan().hooking == Hooking::dive;
    if (!is_dive && (game.shows_lake() || (rolls_dice(run.plan().hooking) && run.cast().hooked.empty()))) {
        return lake_report(tr, game);
    }
    auto report = is_dive ? dive_report(tr, game) : bite_report(tr, game);
    for (const auto& caught : game.is_in_career() ? run.cast().landed : std::span<const Catch>()) {
        report.figure += price_of(run.plan(), run.cast(), caught);
    }
    report.figure = game.is_in_career() ? report.figure : run.cast().score;
    report.figure_label = run.cast().landed.empty() && !is_dive ? ""
                          : game.is_in_career()                 ? tr("Worth")
                                                                : tr("Points");
    if (run.plan().hooking == Hooking::dice && !run.cast().landed.empty()) {
        add_stat(report, tr("Trophy"), trophy_words(tr, run.plan(), run.cast()));
        add_stat(report, tr("Trophy worth"),
                 std::to_string(price_of(run.plan(), run.cast(), run.cast().landed.front())));
    }
    return report;
}

} // namespace creel
