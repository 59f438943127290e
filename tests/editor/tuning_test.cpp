#include "editor/pages/balance/sweep_chart.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QAction>
#include <QLabel>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

namespace creel::test {

class TuningTest : public QObject {
    Q_OBJECT

    static Files wanting_more() {
        return with_field(valley(), "spots/brook", {"targets"},
                          R"([{"metric": "worth", "min": 12, "runs": 20}])");
    }

    static void open_tab(OpenEditor& editor, int tab) {
        press("ctrl+8");
        const auto* tabs = find<QTabBar>(editor.window, "balance_tabs");
        click(tabs->mapToGlobal(tabs->tabRect(tab).center()));
    }

private Q_SLOTS:
    void a_missed_target_is_met_in_one_undo_step() {
        OpenEditor editor(wanting_more());
        open_tab(editor, 4);
        QTRY_VERIFY(find(editor.window, "meet_target")->isEnabled());
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "meet_target")); },
                          [](QWidget& dialog) {
                              QTRY_VERIFY(find<QTreeWidget>(dialog, "levers")->topLevelItemCount() > 0);
                              click(find(dialog, "search"));
                              QTRY_VERIFY(find(dialog, "apply")->isEnabled());
                              click(find(dialog, "apply"));
                          }));
        QCOMPARE(editor.written("fish/dace", {"price"}), Value(12));
        QCOMPARE(editor.undo_steps(), 1);
        QVERIFY(!editor.problems().contains("target-missed"));
    }

    void a_number_is_swept_and_a_click_takes_a_point() {
        OpenEditor editor(wanting_more());
        OpenEditor::jump_to("fish/dace");
        QVERIFY(in_dialog([&editor] { editor.row("price")->actions().at(0)->trigger(); },
                          [](QWidget& dialog) {
                              QTRY_VERIFY(find<QLabel>(dialog, "status")->text().startsWith("Click a point"));
                              const auto* chart = dynamic_cast<SweepChart*>(find(dialog, "sweep_chart"));
                              QVERIFY(chart->place_of(8).y() < chart->place_of(0).y());
                              click(chart->mapToGlobal(chart->place_of(1).toPoint()));
                          }));
        QCOMPARE(editor.written("fish/dace", {"price"}), Value(2));
    }

    void the_economy_tells_what_pays_and_where_a_careers_money_went() {
        OpenEditor editor(valley());
        open_tab(editor, 3);
        const auto lists = [&editor](const char* list, const char* first_cell) {
            return !find<QTreeWidget>(editor.window, list)->findItems(first_cell, Qt::MatchExactly).isEmpty();
        };
        QTRY_VERIFY(lists("incomes", "Brook"));
        QVERIFY(lists("flows", "Selling fish") && lists("flows", "Gear"));
        QVERIFY(find(editor.window, "career_timeline")->accessibleDescription().contains("at Mill Pond"));
    }

    void a_number_is_swept_from_its_table_too() {
        OpenEditor editor(wanting_more());
        editor.document().go_to(key_of("fish/dace"), {"price"});
        press("ctrl+7");
        editor.document().go_to(key_of("fish/dace"), {"price"});
        QVERIFY(in_dialog(
            [&editor] { find<QTableView>(*find(editor.window, "table_page"))->actions().at(0)->trigger(); },
            [](QWidget& dialog) {
                QCOMPARE(dialog.windowTitle(), "Price of Dace");
                press("Escape");
            }));
    }
};

CREEL_SUITE(TuningTest);

} // namespace creel::test

#include "tuning_test.moc"
