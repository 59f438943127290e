#include "editor/pages/map/map_canvas.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>

namespace creel::test {

class ActingMapsPageTest : public QObject {
    Q_OBJECT

    static void open_map(OpenEditor& editor) {
        OpenEditor::jump_to("bosses/pike");
        editor.document().go_to(key_of("bosses/pike"), {"map"});
        editor.problems();
    }

private Q_SLOTS:
    void flow_is_dragged_as_one_step() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(tide_puzzle());
        open_map(editor);
        const auto arrows = [&editor] {
            return count_pixels(screenshot(*find(editor.window, "map_canvas")),
                                [](QColor colour) { return colour == QColor(0xc9f3ff); });
        };
        QCOMPARE(arrows(), 0);
        press("w");
        drag(editor.on_map({0, 0}), editor.on_map({3, 0}));
        QTRY_VERIFY(arrows() > 200);
        QCOMPARE(editor.undo_steps(), 0);
        release();
        QCOMPARE(editor.undo_steps(), 1);
        QCOMPARE(find<MapCanvas>(editor.window)->scene().grid.tile({3, 0}), "water_east");
        QCOMPARE(editor.written("tiles/water_east", {"flow"}), Value("east"));
        press("ctrl+z");
        QVERIFY(!editor.document().content().find(key_of("tiles/water_east")));
        QTRY_COMPARE(arrows(), 0);
    }

    void a_switch_is_added_edited_as_a_sentence_and_previewed() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(gate_puzzle());
        open_map(editor);
        auto* switches = find<QListWidget>(editor.window, "switches");
        const auto& scene = find<MapCanvas>(editor.window)->scene();
        const auto painted = scene.grid;
        click(switches->viewport()->mapToGlobal(
            QPoint(10, switches->visualItemRect(switches->item(0)).center().y())));
        QVERIFY(scene.swaps.at("gate") == "water" && scene.grid == painted && editor.undo_steps() == 0);

        press("Insert");
        press("Down Return");
        QTRY_COMPARE(switches->count(), 2);
        const auto* row = editor.row("map.switches");
        const auto sentence = [row] { return row->findChildren<QLabel*>("switch_sentence").at(1)->text(); };
        QCOMPARE(sentence(), "Tide: After 3 beats, Shallows becomes Mud. After 2 beats, that ends.");
        find<QLineEdit>(*find(*row, "switch.on.count"))->setFocus();
        press("ctrl+a");
        type("5\t");
        find<QAbstractButton>(*row, "switch.off")->click();
        QCOMPARE(sentence(), "Tide: After 5 beats, Shallows becomes Mud.");
        QCOMPARE(
            editor.written("bosses/pike", {"map", "switches", 1U}),
            json(R"({"id": "tide", "on": {"event": "beat", "count": 5}, "swaps": {"shallows": "mud"}})"));
        QCOMPARE(editor.undo_steps(), 3);
    }

    void a_solution_is_stepped_with_the_map_as_it_then_is() {
        OpenEditor editor(gate_puzzle());
        press("ctrl+3");
        editor.verdict();
        const auto* slider = find<QSlider>(editor.window, "beat");
        const auto& scene = find<MapView>(editor.window, "solution")->scene();
        const auto caption = [&editor] { return find<QLabel>(editor.window, "line")->text(); };
        QTRY_VERIFY(slider->maximum() >= 13);
        while (!caption().contains("Sluice turns on.") && slider->value() < slider->maximum()) {
            QCOMPARE(scene.grid.tile({4, 1}), "gate");
            click(find(editor.window, "next_beat"));
        }
        QCOMPARE(scene.grid.tile({4, 1}), "water");
        QVERIFY((scene.markers.at(2).cell == Cell{2, 4}));
        find<QSlider>(editor.window, "beat")->setFocus();
        press("End");
        QVERIFY2(caption().endsWith("It is landed."), qPrintable(caption()));
    }
};

CREEL_SUITE(ActingMapsPageTest);

} // namespace creel::test

#include "acting_maps_page_test.moc"
