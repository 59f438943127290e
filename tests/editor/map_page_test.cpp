#include "editor/pages/map/map_canvas.h"
#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QTreeWidget>

namespace creel::test {

class MapPageTest : public QObject {
    Q_OBJECT

    /// The mill pond without its boss, whose proofs would only slow these down.
    static Files bare_pond(Files files = mill_pond()) {
        files.erase("bosses/old_whiskers.json");
        return files;
    }

    static QString rows(OpenEditor& editor) {
        QStringList all;
        const auto written = editor.written("spots/mill_pond", {"map", "rows"});
        for (const auto& row : *written.list()) {
            all << QString::fromStdString(*row.text());
        }
        return all.join('/');
    }

    static void stroke(const OpenEditor& editor, Cell from, Cell to, int button = 1) {
        drag(editor.on_map(from), editor.on_map(to), button);
        release(button);
    }

    static int on_canvas(const OpenEditor& editor, const std::function<bool(QColor)>& fits) {
        return count_pixels(screenshot(*find(editor.window, "map_canvas")), fits);
    }

private Q_SLOTS:
    void a_designer_paints_breaks_the_boss_sees_the_finding_and_undoes() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(mill_pond());
        QVERIFY2(editor.verdict().endsWith("in 9 beats at the fewest. Impossible without a block."),
                 qPrintable(editor.verdict()));
        editor.choose_tile("Weeds");
        stroke(editor, {2, 5}, {4, 5});
        QCOMPARE(rows(editor), "wwwdwww/wrrrrrw/wooooow/ooxoxoo/ooooooo/oowwwoo");
        QCOMPARE(editor.undo_steps(), 1);
        QCOMPARE(editor.problems(), (QStringList{"boss-unwinnable", "tile-not-on-map"}));
        QVERIFY(editor.verdict().startsWith("Impossible with this loadout"));
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        QVERIFY(problems->topLevelItem(0)->text(0).contains("Old Whiskers cannot be landed"));

        press("ctrl+z");
        QCOMPARE(editor.problems(), QStringList());
        QCOMPARE(problems->topLevelItemCount(), 0);
        QVERIFY(editor.verdict().startsWith("Won"));
        press("ctrl+y ctrl+s");
        QTRY_COMPARE(*value_at(editor.saved("spots/mill_pond"), {"map", "rows", 5U}), Value("oowwwoo"));
    }

    void each_tool_paints_its_shape_in_one_step() {
        OpenEditor editor(bare_pond());
        editor.choose_tile("Shallows");
        press("r");
        stroke(editor, {5, 3}, {6, 4});
        press("l");
        stroke(editor, {0, 0}, {2, 0});
        QCOMPARE(rows(editor), "sssdwww/wrrrrrw/wooooow/ooxoxss/oooooss/oosssoo");
        press("i");
        click(editor.on_map({3, 0}));
        press("f");
        click(editor.on_map({3, 1}));
        press("b");
        click(editor.on_map({0, 5}));
        click(editor.on_map({0, 3}), "shift");
        QCOMPARE(rows(editor), "sssdwww/wdddddw/wooooow/doxoxss/dooooss/dosssoo");
        QCOMPARE(editor.undo_steps(), 5);

        drag(editor.on_map({1, 2}), editor.on_map({5, 2}));
        press("Escape");
        release();
        drag(editor.on_map({1, 2}), editor.on_map({5, 2}));
        press("ctrl+z");
        release();
        click(editor.on_map({3, 0}));
        QCOMPARE(editor.undo_steps(), 5);
    }

    void a_stamp_is_copied_with_the_right_button_and_flipped() {
        OpenEditor editor(bare_pond());
        stroke(editor, {1, 0}, {3, 0}, 3);
        click(editor.on_map({1, 4}));
        press("x");
        click(editor.on_map({5, 4}));
        QCOMPARE(rows(editor), "wwwdwww/wrrrrrw/wooooow/ooxoxoo/wwdodww/oosssoo");
    }

    void markers_are_dragged_and_block_points_added_ordered_and_removed() {
        OpenEditor editor(bare_pond());
        const auto points = [&editor] { return editor.written("spots/mill_pond", {"map", "block_points"}); };
        press("ctrl+2 m");
        stroke(editor, {3, 5}, {0, 5});
        QCOMPARE(editor.written("spots/mill_pond", {"map", "angler"}), json("[0, 5]"));
        QCOMPARE(editor.undo_steps(), 1);
        press("p");
        click(editor.on_map({6, 4}));
        press("alt+Up alt+Up");
        QCOMPARE(points(), json("[[0, 1], [6, 4], [6, 1], [3, 2]]"));
        press("Delete");
        click(editor.on_map({0, 1}));
        QCOMPARE(points(), json("[[6, 1], [3, 2]]"));
    }

    void the_keyboard_alone_paints_and_moves_a_marker() {
        OpenEditor editor(bare_pond());
        move_to({5, 5});
        press("ctrl+2 Down shift+Down shift+Left r Return Right Up Return");
        QCOMPARE(rows(editor), "wwwdwww/wrrrrrw/wooooow/ooxoxoo/ddooooo/ddsssoo");
        press("m Right Right Down Return Right Return");
        QCOMPARE(editor.written("spots/mill_pond", {"map", "angler"}), json("[4, 5]"));
    }

    void a_finding_is_marked_at_its_cell_and_a_ragged_map_can_be_painted_whole() {
        OpenEditor editor(
            bare_pond(with_field(mill_pond(), "spots/mill_pond", {"map", "rows", 4U}, R"("oooooo")")));
        const auto marked = [&editor] {
            return on_canvas(editor, [](QColor colour) { return colour == QColor(0xe8192c); });
        };
        QTRY_VERIFY(marked() > 100);
        press("ctrl+7");
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        click(middle_of(*problems, problems->model()->index(0, 0)));
        QVERIFY(find<MapCanvas>(editor.window)->pointed_at() == (Cell{6, 4}));
        press("Return");
        QVERIFY(!editor.problems().contains("bad-map"));
        QTRY_COMPARE(marked(), 0);
    }

    void a_map_with_a_rejected_row_is_not_painted_over() {
        OpenEditor editor(bare_pond(with_field(mill_pond(), "spots/mill_pond", {"map", "rows", 1U}, "7")));
        click(editor.on_map({1, 2}));
        QCOMPARE(editor.undo_steps(), 0);
        QVERIFY(!find(editor.window, "resize")->isEnabled());
    }

    void overlays_show_drain_snag_and_a_path() {
        OpenEditor editor(bare_pond());
        const auto red = [&editor] {
            return on_canvas(editor, [](QColor colour) { return colour == QColor(0xff5a4a); });
        };
        const auto white = [&editor] {
            return on_canvas(editor, [](QColor colour) { return colour == Qt::white; });
        };
        QVERIFY(red() > 200);
        click(find(editor.window, "snag_overlay"));
        QTRY_COMPARE(red(), 0);
        const auto plain = white();
        OpenEditor::jump_to("perch");
        QCOMPARE(find<QComboBox>(editor.window, "path_overlay")->currentText(), "Perch, left alone");
        QTRY_VERIFY(white() > plain + 200);
        const auto with_path = white();
        click(find(editor.window, "drain_overlay"));
        QTRY_VERIFY(white() > with_path + 200);
    }

    void shrinking_past_a_marker_is_shown_first() {
        OpenEditor editor(bare_pond());
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "resize")); },
                          [](QWidget& dialog) {
                              const auto* notice = dialog.findChild<QLabel*>("cut_off_markers");
                              QVERIFY(!notice->isVisible());
                              type("1\t1");
                              QTRY_VERIFY(notice->isVisible() &&
                                          notice->text().contains("Angler moves to [0, 0]"));
                              press("Escape");
                          }));
        QCOMPARE(editor.undo_steps(), 0);
    }

    void a_map_is_resized_to_the_limit_then_zoomed_panned_and_painted() {
        OpenEditor editor(bare_pond());
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "resize")); },
                          [](QWidget&) { type("256\t256\n"); }));
        QCOMPARE(rows(editor).size(), (256 * 257) - 1);
        const auto* canvas = find<MapCanvas>(editor.window);
        const auto pointer = editor.on_map({200, 100});
        move_to(pointer);
        turn_wheel(8, "ctrl");
        QCOMPARE(canvas->side(), 24);
        QVERIFY((editor.on_map({200, 100}) - pointer).manhattanLength() < 60);
        const auto before = editor.on_map({200, 100});
        stroke(editor, {200, 100}, {197, 102}, 2);
        QCOMPARE(editor.on_map({200, 100}), before + QPoint(-72, 48));
        click(editor.on_map({200, 100}));
        QCOMPARE(rows(editor).at((100 * 257) + 200), 'd');
        QCOMPARE(editor.undo_steps(), 2);
    }

    void an_empty_project_gets_a_spot_a_map_and_a_boss_that_can_be_won() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(Files{{"project.json", R"({"format": 1})"}});
        press("ctrl+2");
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "add_map")); },
                          [](QWidget&) { type("Pool\n"); }));
        QCOMPARE(find<MapCanvas>(editor.window)->scene().grid.width(), 9);
        press("ctrl+3");
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "new_boss")); },
                          [](QWidget&) { type("King\n"); }));
        QCOMPARE(editor.written("bosses/king", {"spot"}), Value("pool"));
        QVERIFY(editor.verdict().startsWith("Pressing nothing at all wins"));
        QCOMPARE(editor.problems(), QStringList{"boss-mindless"});
        press("ctrl+z ctrl+z");
        QCOMPARE(editor.document().content().all_records().size(), 1U);
    }
};

CREEL_SUITE(MapPageTest);

} // namespace creel::test

#include "map_page_test.moc"
