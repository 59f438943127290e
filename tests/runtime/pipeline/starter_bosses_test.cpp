#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/starter/starter.h"
#include "content/starter/templates.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/core/cast_plan.h"
#include "runtime/pipeline/check.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class StarterBossesTest : public QObject {
    Q_OBJECT

    static std::set<std::string> rules_in(const FightSetup& fight) {
        const auto has_speed = [&fight](int speed) {
            return std::ranges::any_of(fight.phases, [speed](const FittedPhase& phase) {
                return std::ranges::count(phase.tempers, speed, &FittedTemper::speed) > 0;
            });
        };
        const auto swaps_on = [&fight](Trigger::Event event) {
            for (std::size_t index = 0; index < fight.switches.size(); ++index) {
                if (fight.switches[index].on.event == event &&
                    fight.shown.at(std::size_t{1} << index) != fight.shown.front()) {
                    return true;
                }
            }
            return false;
        };
        std::set<std::string> rules;
        for (const auto& [rule, is_used] : {std::pair{"dash", has_speed(2)},
                                            {"flow", fight.flows},
                                            {"gate", swaps_on(Trigger::Event::tile)},
                                            {"stun", has_speed(0)},
                                            {"tide", swaps_on(Trigger::Event::beat)},
                                            {"wear", fight.wears}}) {
            if (is_used) {
                rules.insert(rule);
            }
        }
        return rules;
    }

    Snapshot content_ = starter_project();

private Q_SLOTS:
    void no_template_has_a_finding() {
        QCOMPARE(summary(check_content(starter_project())), QStringList());
        QCOMPARE(summary(check_content(coast_project())), QStringList());
    }

    void every_spot_with_tile_fights_has_a_boss_and_there_are_ten() {
        QVERIFY(content_.records(Boss::kind()).size() >= 10);
        for (const auto& spot : content_.records(Spot::kind())) {
            QVERIFY2(spot->as<Spot>().landing != Landing::tile || !bosses_at(content_, spot->id()).empty(),
                     spot->id().c_str());
        }
    }

    void each_is_proved_and_only_the_first_is_mindless() {
        Prover prover;
        for (const auto& boss : content_.records(Boss::kind())) {
            const auto& fields = boss->as<Boss>();
            Report report;
            QVERIFY(check_boss_proof(content_, boss, prover, {}, report));
            QCOMPARE(summary(report.take()), QStringList());
            QVERIFY(!fields.tactics.empty() && !fields.hint.empty() && !fields.description.empty());
            QCOMPARE(fields.max_mindless.value, boss->id() == "old_mossback" ? 1 : Boss().max_mindless.value);
        }
    }

    void between_them_they_use_every_rule_and_half_of_them_wander() {
        std::set<std::string> used;
        std::size_t wandering = 0;
        for (const auto& boss : content_.records(Boss::kind())) {
            const auto fight = boss_fight(content_, boss, std::nullopt);
            used.merge(rules_in(fight));
            wandering += fight.phases.back().tempers.front().wander > 0 ? 1 : 0;
        }
        QVERIFY((used == std::set<std::string>{"dash", "flow", "gate", "stun", "tide", "wear"}));
        QVERIFY(2 * wandering >= content_.records(Boss::kind()).size());
    }

    void after_the_first_spot_a_routine_loses_most_ordinary_fights() {
        for (const auto& spot : content_.records(Spot::kind())) {
            if (spot->as<Spot>().landing != Landing::tile || spot->id() == "heron_bend") {
                continue;
            }
            const auto plan = CastPlan::of(
                content_, spot, {.gear = bosses_at(content_, spot->id()).at(0)->as<Boss>().loadout});
            double won = 0;
            double bites = 0;
            for (std::size_t index = 0; const auto& candidate : plan.candidates()) {
                const auto rarity = candidate.record->as<Fish>().rarity.to_double();
                auto fight = plan.fights.at(index++);
                // With both combos and blocks, there are routines enough to take a minute.
                if (fight.yanks.has(Yank::combo)) {
                    fight.take_away({Tactic::Type::block});
                }
                won += rarity * solve_mindless(fight)->chance(MindlessPlayer::routine);
                bites += rarity;
            }
            QVERIFY2(won < bites / 2, spot->id().c_str());
        }
    }
};

CREEL_SUITE(StarterBossesTest);

} // namespace creel::test

#include "starter_bosses_test.moc"
