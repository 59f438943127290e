#include "runtime/view/cast_report.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/tile.h"
#include "runtime/core/run_stats.h"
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
    return game.run()->plan().hooking == Hooking::dive ? dive_report(game) : bite_report(game);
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
