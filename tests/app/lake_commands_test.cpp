#include "tests/support/lake.h"
#include "tests/support/suite.h"

namespace creel::test {

class LakeCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void odds_gives_sizes_grades_and_duels_for_a_dice_spot() {
        const Sandbox sandbox(with_field(lake(), "gear/rod", {"effects", "type_bonus"}, "5"));
        const auto odds = [&sandbox](const QStringList& more) {
            return run_creel(QStringList{"odds", sandbox.project(), "lake", "--json"} + more);
        };
        const auto plain = odds({});
        QCOMPARE(plain.number_at({"sizes", "nothing"}), 0.285);
        QCOMPARE(plain.number_at({"sizes", "very_large"}), 0.0225);
        QCOMPARE(plain.number_at({"grades", "golden"}), 0.15);
        QCOMPARE(plain.number_at({"fish", "ghost"}), 0.0);
        QCOMPARE(odds({"--night"}).number_at({"fish", "ghost"}), 0.3);
        QCOMPARE(odds({"--bait", "grub"}).number_at({"fish", "carp"}), 0.24);
        QCOMPARE(odds({"--gear", "rod"}).number_at({"grades", "legendary"}), 0.35);
        QCOMPARE(odds({"--cap", "small"}).number_at({"fish", "fry"}), 0.715);
        QVERIFY(odds({"--level", "3"}).number_at({"duels", "fish", "carp"}) >
                plain.number_at({"duels", "fish", "carp"}) + 0.1);
        QCOMPARE(odds({"--level", "11"}).status, 2);
        QVERIFY(odds({"--cap", "huge"}).out.contains("very_large"));
    }

    void odds_of_a_range_spot_have_no_sizes() {
        const Sandbox sandbox(with_field(lake(), "spots/lake", {"hooking"}, R"("range")"));
        const auto ran = run_creel({"odds", sandbox.project(), "lake", "--json"});
        QVERIFY(ran.number_at({"fish", "king"}) > 0 && ran.json().find("sizes") == nullptr);
    }

    void bad_dice_stop_odds_with_their_place() {
        const Sandbox sandbox(lake({{"fish/fry.json", "{\"duel\": {\n\"damage\": \"2d\"}}"}}));
        const auto ran = run_creel({"odds", sandbox.project(), "lake"});
        QVERIFY2(ran.status == 1 && ran.err.contains("fish/fry.json:2") &&
                     ran.err.contains("damage is \"2d\""),
                 qPrintable(ran.err));
    }
};

CREEL_SUITE(LakeCommandsTest);

} // namespace creel::test

#include "lake_commands_test.moc"
