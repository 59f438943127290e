#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/export.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QFile>

namespace creel::test {

class BossProofTest : public QObject {
    Q_OBJECT

    static Files boss_with(const Path& field, std::string_view value, const Files& files = mill_pond()) {
        return with_field(files, "bosses/old_whiskers", field, value);
    }

    static QStringList codes(const Files& files) {
        QStringList found;
        for (const auto& finding : check_content(content_of(files))) {
            found << QString::fromStdString(std::string(finding.code) + ' ' + finding.field.text());
        }
        return found;
    }

    static QString words(const Files& files) {
        return QString::fromStdString(check_content(content_of(files)).at(0).message.text());
    }

private Q_SLOTS:
    void a_proved_boss_has_no_findings() { QCOMPARE(codes(mill_pond()), QStringList()); }

    void a_tactic_that_is_not_needed_is_shown_with_its_chance_and_a_win() {
        const auto files = boss_with({"tactics"}, R"(["block", "yank"])");
        QCOMPARE(codes(files), QStringList{"boss-tactic-not-needed tactics[1]"});
        QVERIFY2(words(files).contains("69.9%") && words(files).contains("10 beats") &&
                     words(files).contains("block"),
                 qPrintable(words(files)));
        const auto content = content_of(files);
        QVERIFY(check_content(content).at(0).fix.value_or(Fix()).suggests);
        QCOMPARE(codes(boss_with({"max_win_without"}, "0.6991", files)), QStringList());
        QCOMPARE(codes(boss_with({"max_win_without"}, "0.699", files)).size(), 1);
        QCOMPARE(summary(check_quickly(content)), QStringList());
    }

    void gear_is_a_tactic_too() {
        QCOMPARE(codes(boss_with({"tactics"}, R"(["gear:stakes"])")), QStringList());
        QCOMPARE(codes(boss_with({"tactics"}, R"(["gear:ash_rod"])")),
                 QStringList{"boss-tactic-not-needed tactics[0]"});
        QCOMPARE(codes(boss_with({"tactics"}, R"(["gear:stake"])")),
                 QStringList{"missing-reference tactics[0]"});
        QCOMPARE(codes(boss_with({"tactics"}, R"(["yank:hard"])")), QStringList{"bad-value tactics[0]"});
    }

    void an_unwinnable_boss_says_whether_it_is_impossible_or_only_unlikely() {
        const auto impossible = boss_with({"loadout"}, R"(["ash_rod"])");
        QCOMPARE(codes(impossible), QStringList{"boss-unwinnable loadout"});
        QVERIFY(words(impossible).contains("cannot be landed"));
        const auto unlikely = boss_with({"min_win"}, "0.7", boss_with({"loadout"}, R"(["stakes"])"));
        QCOMPARE(codes(unlikely), QStringList{"boss-unwinnable loadout"});
        QVERIFY(words(unlikely).contains("only 69.9%"));
    }

    void past_its_limit_a_boss_is_neither_won_nor_lost_and_a_figure_is_named() {
        const auto files = boss_with({"max_states"}, "1000", boss_with({"tactics"}, R"(["yank"])"));
        QCOMPARE(codes(files), QStringList{"boss-unproved max_states"});
        QVERIFY(words(files).contains("Shrink the map"));
        QVERIFY(words(with_field(files, "fish/old_whiskers", {"tile", "stamina"}, "900"))
                    .contains("Shrink the fish's stamina"));
    }

    void a_structural_error_is_reported_without_its_effects() {
        QCOMPARE(codes(with_field(mill_pond(), "spots/mill_pond", {"map", "start"}, "[1, 1]")),
                 QStringList{"bad-map map.start"});
    }

    void export_refuses_an_unproved_boss_unless_it_is_a_draft() {
        const Sandbox sandbox;
        const auto files = boss_with({"tactics"}, R"(["yank"])");
        const auto pack = sandbox.beside("game.creelpack");
        QCOMPARE(export_pack(content_of(files), pack).error().findings.at(0).code, "boss-tactic-not-needed");
        QVERIFY(!QFile::exists(pack));
        QVERIFY(export_pack(content_of(boss_with({"draft"}, "true", files)), pack));
    }

    void a_spot_without_fish_or_a_boss_is_a_warning() {
        QCOMPARE(codes(mill_pond({{"spots/brook.json", R"({"hooking": "bait"})"}})),
                 QStringList{"no-fish fish"});
        QCOMPARE(codes(with_field(mill_pond(), "spots/mill_pond", {"fish"}, "[]")),
                 (QStringList{"unused ", "unused "}));
    }

    void a_bosss_fish_never_bites_elsewhere() {
        QCOMPARE(codes(mill_pond({{"spots/brook.json", R"({"hooking": "bait", "fish": ["old_whiskers"]})"}})),
                 QStringList{"never-bites fish[0]"});
    }
};

CREEL_SUITE(BossProofTest);

} // namespace creel::test

#include "boss_proof_test.moc"
