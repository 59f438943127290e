#include "content/model/kinds/gear.h"
#include "editor/panels/preview_panel.h"
#include "runtime/player/player_window.h"
#include "tests/support/lake.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTableWidget>

namespace creel::test {

class BaitPageTest : public QObject {
    Q_OBJECT

    static QString cell(const OpenEditor& editor, const QString& row, int column,
                        const QString& sheet = "bite_odds") {
        const auto& model = *find<QTableView>(editor.window, sheet)->model();
        for (int index = 0; index < model.rowCount(); ++index) {
            if (model.headerData(index, Qt::Vertical).toString() == row) {
                return model.index(index, column).data().toString();
            }
        }
        return "no such row";
    }

    static void open_tab(const OpenEditor& editor, int tab) {
        const auto* bar = find<QTabBar>(*find(editor.window, "bait_page"));
        click(bar->mapToGlobal(bar->tabRect(tab).center()));
    }

    static void type_in(const QTableWidget& grid, int row, int column, const QString& text) {
        click(middle_of(grid, grid.model()->index(row, column)));
        type(text + '\n');
    }

private Q_SLOTS:
    void editing_a_bait_moves_the_matrix_and_the_cast_in_the_preview() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(lake());
        auto& game = editor.window.game();
        const auto* matrix = find<QTableView>(editor.window, "bite_odds");
        click(middle_of(*matrix, matrix->model()->index(0, 1)));
        QCOMPARE(cell(editor, "Nothing", 1), "28.5%");
        QCOMPARE(cell(editor, "5. Carp", 1), "24.0%");
        QTRY_VERIFY(cell(editor, "Bites survived", 1).endsWith('%'));
        press("F5");
        QTRY_VERIFY(game.duel_progress() != nullptr);
        const auto hooked = [&game] {
            return game.run()->plan().candidates().at(game.run()->cast().hooked.at(0).candidate).record->id();
        };
        QCOMPARE(hooked(), "fry");
        wait_for_frame(*editor.window.preview().player());
        const auto before = screenshot(editor.window.preview());

        editor.retype("effects.catch_bonus", "30");
        QCOMPARE(cell(editor, "Nothing", 1), "▼28.5  –");
        QCOMPARE(cell(editor, "20. King", 1), "▲98.0  100.0%");
        QCOMPARE(cell(editor, "20. King", 0), "2.0%");
        QVERIFY(cell(editor, "Worth of a cast", 1).endsWith("  156.3"));
        QTRY_VERIFY(cell(editor, "Bites survived", 1).startsWith("▼"));
        QCOMPARE(hooked(), "king");
        const QRect name(0, 0, before.width() / 2, 24);
        const auto letters = [&name](const QImage& picture) {
            return count_pixels(picture.copy(name), [](QColor colour) { return colour.lightness() > 225; });
        };
        QTRY_VERIFY(letters(screenshot(editor.window.preview())) > letters(before) + 5);
    }

    void the_level_changes_the_duels() {
        OpenEditor editor(lake());
        open_tab(editor, 1);
        QTRY_VERIFY(cell(editor, "5. Carp", 0, "contest_odds").endsWith('%'));
        const auto novice = cell(editor, "5. Carp", 0, "contest_odds");
        QVERIFY(cell(editor, "Warden", 0, "contest_odds").endsWith('%'));
        click(find(editor.window, "level"));
        press("ctrl+a");
        type("6\n");
        QTRY_COMPARE(cell(editor, "5. Carp", 0, "contest_odds"), ">99.9%");
        QVERIFY(novice != ">99.9%");
        QCOMPARE(editor.window.game().run()->plan().angler.level, 6);
    }

    void a_zones_table_is_edited_beside_its_percentages() {
        OpenEditor editor(lake({{"baits/worm.json", R"({"type": "meat"})"}}));
        OpenEditor::jump_to("bait_tables/bank");
        const auto* form = find(editor.window, "zones");
        QCOMPARE(find<QLabel>(*form, "search_chance")->text(), "A search finds bait 60.0% of the time.");
        click(find(*form, "add_row"));
        OpenEditor::pick("worm");
        const auto* grid = find<QTableWidget>(*form);
        type_in(*grid, 1, 1, "3");
        QCOMPARE(editor.written("bait_tables/bank", {"entries"}),
                 json(R"([{"bait": "grub"}, {"bait": "worm", "weight": 3}])"));
        QCOMPARE(grid->item(1, 2)->text() + ' ' + grid->item(1, 3)->text(), "75.0% 45.0%");
    }

    void the_size_table_shows_each_rows_chance_and_a_gap() {
        OpenEditor editor(lake());
        open_tab(editor, 3);
        const auto* sizes = find(*find(editor.window, "dice_tables"), "rules.dice.sizes");
        const auto* grid = find<QTableWidget>(*sizes);
        const auto chance = [grid](int row) { return grid->item(row, grid->columnCount() - 1)->text(); };
        QCOMPARE(chance(1), "25.0%");
        type_in(*grid, 1, 3, "8");
        QCOMPARE(editor.problems(), QStringList{"bad-value"});
        QVERIFY(find<QLabel>(*sizes, "problem")->text().contains("gap"));
        type_in(*grid, 2, 2, "9");
        type_in(*grid, 1, 5, "4");
        QCOMPARE(editor.problems(), QStringList());
        QCOMPARE(chance(1) + ' ' + chance(2), "15.0% 40.0%");
        QCOMPARE(
            editor.written("project", {"rules", "dice", "sizes", 1U}),
            json(
                R"({"id": "small", "from": 6, "to": 8, "ranks": [1, 4], "prices": {"common": 4, "enchanted": 8, "golden": 15, "legendary": 25, "rare": 5}})"));
        QCOMPARE(editor.undo_steps(), 3);
    }

    void an_effect_is_scaled_in_the_inspector_and_in_the_table() {
        OpenEditor editor(lake());
        OpenEditor::jump_to("gear/rod");
        editor.retype("effects.catch_bonus", "2");
        click(find(*editor.row("effects.catch_bonus"), "unfold"));
        click(find(*editor.row("effects.catch_bonus"), "per_luck"));
        press("ctrl+a");
        type("0.5");
        QCOMPARE(editor.written("gear/rod", {"effects", "catch_bonus"}),
                 json(R"({"base": 2, "per_luck": 0.5})"));

        editor.document().select({.record = {&Gear::kind(), {}}});
        editor.document().go_to(key_of("gear/rod"), {"effects", "catch_bonus"});
        const auto* table = find<QTableView>(*find(editor.window, "table_page"));
        QCOMPARE(table->currentIndex().data().toString(), "2 + 0.5/luck");
        click(middle_of(*table, table->currentIndex()));
        type("1 + 0.2/level\n");
        QCOMPARE(editor.written("gear/rod", {"effects", "catch_bonus"}),
                 json(R"({"base": 1, "per_level": 0.2})"));
    }
};

CREEL_SUITE(BaitPageTest);

} // namespace creel::test

#include "bait_page_test.moc"
