#include "editor/pages/map/map_canvas.h"
#include "editor/pages/map/what_if_overlay.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace creel::test {

class BossDesignTest : public QObject {
    Q_OBJECT

    static Files without_its_lever() {
        return with_field(gate_puzzle(), "bosses/pike", {"map", "rows", 4U}, R"("...G...")");
    }

    static QString title(const OpenEditor& editor) {
        return find<QLabel>(editor.window, "verdict_title")->text();
    }

    static void take_the_first(QWidget& dialog) {
        QTRY_VERIFY_WITH_TIMEOUT(find<QListWidget>(dialog, "gallery")->count() > 0, 60'000);
        click(find(dialog, "apply"));
    }

private Q_SLOTS:
    void a_mindless_boss_has_no_green_banner_and_its_routine_is_watched() {
        QTest::failOnWarning(QRegularExpression(".*"));
        auto files = with_field(weed_puzzle(), "bosses/pike", {"max_mindless"}, "0.25");
        OpenEditor editor(with_field(files, "fish/pike", {"tile", "beat_ms"}, "100"));
        press("ctrl+3");
        QVERIFY2(editor.verdict().startsWith("Pressing "), qPrintable(editor.verdict()));
        QCOMPARE(title(editor), "Pike can be won without thought");
        click(find(editor.window, "verdict_button"));
        auto& game = editor.window.game();
        QTRY_COMPARE_WITH_TIMEOUT(game.stage(), Stage::result, 30'000);
        QCOMPARE(game.run()->cast().landed.size(), 1U);

        const auto* list = find<QTreeWidget>(editor.window, "difficulty");
        QCOMPARE(list->currentItem()->text(0), "A routine");
        QVERIFY(list->currentItem()->text(1).startsWith("70"));
        QCOMPARE(list->findItems(" bot", Qt::MatchEndsWith).size(), 3);
        QTRY_COMPARE_WITH_TIMEOUT(list->findItems("Cells that change nothing", Qt::MatchStartsWith).size(), 1,
                                  30'000);
    }

    void what_if_shades_the_cell_that_mends_the_boss_and_gives_its_figures() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(without_its_lever());
        press("ctrl+3");
        click(find(editor.window, "paint_map"));
        editor.choose_tile("Lever");
        const auto* overlay = find<WhatIfOverlay>(editor.window);
        click(overlay->mapToGlobal(QPoint(8, overlay->height() / 2)));
        const auto& scene = find<MapCanvas>(editor.window)->scene();
        QTRY_VERIFY_WITH_TIMEOUT(!overlay->is_running(), 30'000);
        QCOMPARE(scene.shades.at({2, 4}).sign, "✓");
        move_to(editor.on_map({2, 4}));
        const auto words = find<QLabel>(editor.window, "place")->text();
        QVERIFY2(words.contains("Lever here mends it. Best play 92.8%"), qPrintable(words));
        click(editor.on_map({2, 4}));
        QCOMPARE(editor.problems(), QStringList());
        QTRY_VERIFY_WITH_TIMEOUT(!overlay->is_running(), 30'000);
        QVERIFY(!scene.shades.contains({2, 4}));
    }

    void a_findings_fix_offers_suggestions_and_one_is_one_undo_step() {
        OpenEditor editor(without_its_lever());
        QVERIFY(editor.problems().contains("boss-unwinnable"));
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        QVERIFY(in_dialog([problems] { click(middle_of(*problems, problems->model()->index(0, 2))); },
                          take_the_first));
        QCOMPARE(editor.undo_steps(), 1);
        QCOMPARE(editor.problems(), QStringList());
    }

    void a_generated_map_keeps_a_locked_cell_and_is_proved() {
        OpenEditor editor(
            with_field(blanked(gate_puzzle()), "bosses/pike", {"map", "rows", 0U}, R"("......x")"));
        press("ctrl+3");
        editor.verdict();
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "generate")); },
                          [](QWidget& dialog) {
                              const auto* locks = find<MapView>(dialog, "locks");
                              click(locks->viewport()->mapToGlobal(locks->rect_of({6, 0}).center()));
                              click(find(dialog, "start"));
                              take_the_first(dialog);
                          }));
        QCOMPARE(editor.undo_steps(), 1);
        QCOMPARE(editor.problems(), QStringList());
        QVERIFY(editor.written("bosses/pike", {"map", "rows", 0U}).text()->ends_with('x'));
        editor.verdict();
        QCOMPARE(title(editor), "Pike is proved");
    }
};

CREEL_SUITE(BossDesignTest);

} // namespace creel::test

#include "boss_design_test.moc"
