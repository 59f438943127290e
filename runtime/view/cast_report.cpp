#include "runtime/view/cast_report.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/tile.h"
#include "runtime/core/fortune.h"
#include "runtime/core/run_stats.h"
#include "runtime/view/lake/roll_words.h"
#include "runtime/view/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace creel {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(CastReport)
};

void add_stat(CastReport& report, const QString& label, const QString& value) {
    report.stats.push_back(QVariantMap{{"label", label}, {"value", value}});
}

QString name_of(const Playthrough& run, const Catch& caught) {
    return to_qt(run.plan().boss ? run.plan().boss->name()
                                 : run.plan().candidates()[caught.candidate].fish->name);
}

QString why_lost(Ending ending) {
    switch (ending) {
    case Ending::line_cut:
        return Words::tr("You cut the line. To meet smaller fish, pull less hard: see Tackle.");
    case Ending::fled:
        return Words::tr("You fled, and lived. Rest on the shore to heal.");
    case Ending::survived:
        return Words::tr(
            "It had you down, but you made your death saves. You have 1 health: rest on the shore.");
    case Ending::defeated:
        return Words::tr("You failed your death saves. You wake healed, without your unsold catch.");
    default:
        return Words::tr("Neither of you could finish it, and it slipped the hook.");
    }
}

CastReport lake_report(const Game& game) {
    const auto& run = *game.run();
    const auto& plan = run.plan();
    const auto& cast = run.cast();
    if (cast.hooked.empty()) {
        const bool was_low = plan.hooking == Hooking::dice && !plan.dice.rules.sizes[cast.rolls.size].ranks;
        return {.verdict = Words::tr("Nothing bit"),
                .reason = was_low ? Words::tr("The catch roll was only %1. Bait and a better rod add to it.")
                                        .arg(cast.rolls.catch_roll.total())
                                  : Words::tr("No such fish is here at this time of day.")};
    }
    const auto& caught = cast.hooked.front();
    const auto after = after_cast(game.content(), plan, cast);
    CastReport report{.verdict = Words::tr("%1 got away").arg(name_of(run, caught)),
                      .sum = trophy_words(plan, cast),
                      .reason = why_lost(caught.ending)};
    if (caught.ending == Ending::landed) {
        report.figure = price_of(plan, cast, caught) + caught.bounty;
        report.verdict = name_of(run, caught);
        QStringList news;
        if (caught.perfect) {
            news << Words::tr("★ A perfect catch.");
        }
        if (!caught.drop.empty()) {
            news
                << Words::tr("It dropped %1!").arg(creel::name_of(game.content(), Gear::kind(), caught.drop));
        }
        if (after.level > plan.angler.level) {
            news << Words::tr("You reach level %1!").arg(after.level);
        }
        report.reason = news.join(' ');
        add_stat(report, Words::tr("Trophy worth"), QString::number(price_of(plan, cast, caught)));
        add_stat(report, Words::tr("Weight"), pounds_text(caught.weight_lb));
    }
    if (caught.bounty > 0) {
        add_stat(report, Words::tr("Money and xp"), QStringLiteral("+%1").arg(caught.bounty));
    }
    if (cast.clash) {
        const auto full = current_duel(plan, cast).angler.hp;
        add_stat(report, Words::tr("Health"),
                 QStringLiteral("%1/%2").arg(full - after.fortune.wounds).arg(full));
        add_stat(report, Words::tr("Rounds"), QString::number(caught.beats));
    }
    add_stat(report, Words::tr("Unsold catch"), QString::number(worth_of(after.fortune.catches)));
    return report;
}

CastReport dive_report(const Game& game) {
    const auto& run = *game.run();
    const auto& cast = run.cast();
    const auto stats = run_stats(run);
    const auto bonus = depth_bonus(run.plan().column.rules, cast.dive.depth_reached).factor();
    CastReport report{.verdict = cast.dive.depth_reached == run.plan().column.bottom
                                     ? Words::tr("You reached the bottom")
                                     : Words::tr("Time ran out above the bottom"),
                      .sum = Words::tr("%1 × %2 for depth")
                                 .arg(points_text(points_of(run.plan(), cast.landed)), localised(bonus))};
    if (const auto best = game.best_score(); best && cast.score > *best) {
        report.verdict = Words::tr("A new best!");
    }
    const auto count = [&cast](Ending ending) {
        return std::ranges::count(cast.hooked, ending, &Catch::ending);
    };
    if (cast.hooked.empty()) {
        report.reason = Words::tr("Nothing on the hook. Steer into fish on the way up.");
    } else if (cast.clash && cast.landed.size() < cast.hooked.size()) {
        report.reason =
            cast.clash->ending == Ending::defeated
                ? why_lost(Ending::defeated)
                : Words::tr("Duels won: %1 of %2.").arg(cast.landed.size()).arg(cast.hooked.size());
    } else if (cast.landed.size() < cast.hooked.size()) {
        report.reason = Words::tr("Lost to snags: %1. Escaped before they tired: %2.")
                            .arg(count(Ending::snagged))
                            .arg(count(Ending::escaped));
    }
    add_stat(report, Words::tr("Depth"),
             Words::tr("%1 ft").arg(localised({stats.depth_reached_ft.thousandths / 100 * 100})));
    add_stat(report, Words::tr("Collisions"), QString::number(stats.collisions));
    add_stat(report, Words::tr("Dodge streak"), QString::number(stats.best_dodge_streak));
    add_stat(report, Words::tr("Down, up"),
             seconds_text(stats.descent_ms) + ", " + seconds_text(stats.retract_ms));
    if (stats.heaviest && stats.rarest) {
        add_stat(report, Words::tr("Heaviest"), pounds_text(stats.heaviest->weight_lb));
        add_stat(report, Words::tr("Rarest"), name_of(run, *stats.rarest));
    }
    return report;
}

QString why_lost(const Game& game, const Fight& fight, const Bout& bout) {
    if (bout.ending == Ending::snagged) {
        return Words::
            tr("The snag meter reached %1 on %2. Keep the fish off snags: the meter falls by 1 for each beat in clear water.")
                .arg(QString::number(fight.line),
                     name_of(game.content(), Tile::kind(), fight.board->ground(bout.state.cell).tile));
    }
    if (const auto& lacked = fight.mood(bout.state.stamina).lacks; !lacked.empty()) {
        return Words::tr("It does not tire unless you carry %1.")
            .arg(name_of(game.content(), Gear::kind(), lacked));
    }
    return Words::tr(
               "It still had %1 stamina after %2 beats. Keep it out of hiding, and on tiles that drain it.")
        .arg(bout.state.stamina)
        .arg(bout.beats);
}

CastReport bite_report(const Game& game) {
    const auto& run = *game.run();
    const auto& plan = run.plan();
    if (run.cast().hooked.empty()) {
        return {.verdict = Words::tr("Nothing bit"),
                .reason = Words::tr("No fish here bites at this time of day.")};
    }
    const auto& caught = run.cast().hooked.front();
    const bool landed = caught.ending == Ending::landed;
    CastReport report{
        .verdict = (landed ? Words::tr("You landed %1") : Words::tr("%1 got away")).arg(name_of(run, caught)),
        .sum = caught.perfect ? Words::tr("★ A perfect catch") : pounds_text(caught.weight_lb)};
    const auto* bout = game.bout();
    if (bout == nullptr) {
        return report;
    }
    if (!landed) {
        report.sum =
            caught.ending == Ending::snagged ? Words::tr("The line snapped") : Words::tr("It outlasted you");
        report.reason = why_lost(game, current_fight(plan, run.cast()), *bout);
    } else if (!caught.perfect) {
        report.reason = Words::tr("For a perfect catch, never let it snag or hide.");
    }
    if (!landed && game.losses_to_boss() > 0 && !plan.boss->as<Boss>().hint.empty()) {
        report.reason += "\n\n" + Words::tr("Hint: %1").arg(to_qt(plan.boss->as<Boss>().hint));
    }
    add_stat(report, Words::tr("Weight"), pounds_text(caught.weight_lb));
    add_stat(report, Words::tr("Beats"), QString::number(caught.beats));
    add_stat(report, Words::tr("Yanks, blocks"),
             QString::number(std::ranges::count_if(run.log(), [](const Event& event) {
                 return event.type == Event::Type::action && event.value != Action::wait().code();
             })));
    return report;
}

} // namespace

CastReport CastReport::of(const Game& game) {
    const auto& run = *game.run();
    const bool is_dive = run.plan().hooking == Hooking::dive;
    if (!is_dive && (game.shows_lake() || (rolls_dice(run.plan().hooking) && run.cast().hooked.empty()))) {
        return lake_report(game);
    }
    auto report = is_dive ? dive_report(game) : bite_report(game);
    report.figure = run.cast().score;
    if (run.plan().hooking == Hooking::dice && !run.cast().landed.empty()) {
        add_stat(report, Words::tr("Trophy"), trophy_words(run.plan(), run.cast()));
        add_stat(report, Words::tr("Trophy worth"),
                 QString::number(price_of(run.plan(), run.cast(), run.cast().landed.front())));
    }
    return report;
}

QString seconds_text(int milliseconds) {
    return Words::tr("%1 s").arg(QLocale().toString(milliseconds / 1000.0, 'f', 1));
}

QString points_text(std::int64_t count) {
    return count == 1 ? Words::tr("1 point") : Words::tr("%1 points").arg(count);
}

QString pounds_text(Decimal weight) {
    const auto step = weight >= 1_dec ? 100 : 1;
    return Words::tr("%1 lb").arg(localised({(weight.thousandths + (step / 2)) / step * step}));
}

} // namespace creel
