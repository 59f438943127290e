#include "editor/pages/depth/depth_chart.h"
#include "editor/widgets/theme.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace creel::test {

class DepthPageTest : public QObject {
    Q_OBJECT

    static QPoint on_band(const OpenEditor& editor, std::size_t band, Decimal depth) {
        const auto* chart = find<DepthChart>(editor.window);
        const auto layout = chart->chart_layout();
        return chart->viewport()
            ->mapToGlobal(QPointF(layout.lane(band).center().x(), layout.y_of(depth)))
            .toPoint();
    }

private Q_SLOTS:
    void a_gap_shows_in_red_and_its_quick_fix_closes_it() {
        OpenEditor editor(pond());
        const auto red = [&editor] {
            return count_pixels(screenshot(*find(editor.window, "depth_chart")),
                                [](QColor colour) { return colour == severity_colour(Severity::error); });
        };
        QCOMPARE(red(), 0);
        drag(on_band(editor, 0, 100_dec), on_band(editor, 0, 40_dec));
        QCOMPARE(editor.problems(), QStringList{"depth-gap"});
        release();
        QTRY_VERIFY(red() > 2000);
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        click(middle_of(*problems, problems->model()->index(0, 2)));
        QCOMPARE(editor.written("fish/bass", {"depth_ft"}), json("[0, 60]"));
        QCOMPARE(editor.problems(), QStringList());
        QTRY_COMPARE(red(), 0);
    }

    void a_whole_band_moves_and_escape_takes_the_drag_back() {
        OpenEditor editor(pond());
        drag(on_band(editor, 1, 100_dec), on_band(editor, 1, 70_dec));
        QCOMPARE(editor.written("fish/pike", {"depth_ft"}), json("[30, 120]"));
        press("Escape");
        release();
        QCOMPARE(editor.written("fish/pike", {"depth_ft"}), json("[60, 150]"));
        QCOMPARE(editor.document().history().count(), 0);
        QVERIFY(!editor.window.isWindowModified());
    }

    void deleting_the_dragged_layer_ends_the_drag() {
        OpenEditor editor(
            pond({{"spots/pond.json",
                   R"({"hooking": "dive", "layers": [{"depth_ft": [0, 50]}, {"depth_ft": [50, 90]}]})"}}));
        drag(on_band(editor, 0, 20_dec), on_band(editor, 0, 25_dec));
        press("Delete");
        move_to(on_band(editor, 0, 40_dec));
        release();
        QCOMPARE(editor.written("spots/pond", {"layers"}), json(R"([{"depth_ft": [50, 90]}])"));
    }

    void a_drag_edits_the_spots_override_of_a_band() {
        OpenEditor editor(with_field(pond(), "spots/pond", {"fish_overrides"},
                                     R"([{"fish": "pike", "depth_ft": [80, 150]}])"));
        drag(on_band(editor, 1, 80_dec), on_band(editor, 1, 50_dec));
        release();
        QCOMPARE(editor.written("spots/pond", {"fish_overrides", std::size_t{0}, "depth_ft"}),
                 json("[50, 150]"));
        QCOMPARE(editor.written("fish/pike", {"depth_ft"}), json("[60, 150]"));
    }

    void a_metric_project_is_typed_and_dragged_in_metres() {
        OpenEditor editor(with_field(pond(), "project", {"units"}, R"("metric")"));
        press("ctrl+1 Right Right");
        editor.retype("depth_ft", "3");
        QCOMPARE(editor.written("fish/pike", {"depth_ft"}), json("[9.843, 150]"));
        press("Return Up");
        QCOMPARE(find<QLineEdit>(*editor.row("depth_ft"))->text(), "4");
        drag(on_band(editor, 0, 100_dec), on_band(editor, 0, 60_dec));
        release();
        const auto bottom = editor.written("fish/bass", {"depth_ft"}).range().value_or(Range()).max;
        QVERIFY(bottom > 55_dec && bottom < 65_dec);
        QCOMPARE(ShownUnit::metric(in_feet).shown(bottom).thousandths % 10, 0);
    }

    void a_fish_is_left_out_at_another_season() {
        OpenEditor editor(
            with_field(pond({{"seasons/spring.json", "{}"}, {"seasons/winter.json", R"({"order": 2})"}}),
                       "fish/pike", {"when", "seasons"}, R"(["winter"])"));
        const auto& scene = find<DepthChart>(editor.window)->scene();
        QVERIFY(scene.bands.at(1).candidate);
        auto* menu = find<QToolButton>(editor.window, "when")->menu();
        Q_EMIT menu->aboutToShow();
        menu->actions().at(1)->menu()->actions().at(1)->trigger();
        QTRY_VERIFY(!scene.bands.at(1).candidate);
    }

    void it_works_from_the_keyboard() {
        OpenEditor editor(pond());
        press("ctrl+1 Right Right Up shift+Up ctrl+Down");
        QCOMPARE(editor.written("fish/pike", {"depth_ft"}), json("[58, 150]"));
        press("Delete");
        QCOMPARE(editor.written("spots/pond", {"fish"}), json(R"(["bass"])"));
        press("Insert");
        OpenEditor::pick("pi");
        QTRY_COMPARE(editor.written("spots/pond", {"fish"}), json(R"(["bass", "pike"])"));
    }

    void layers_are_added_named_and_dragged() {
        OpenEditor editor(pond());
        click(find(editor.window, "add_layer"));
        type("Weeds");
        drag(on_band(editor, 0, 150_dec), on_band(editor, 0, 50_dec));
        release();
        click(find(editor.window, "add_layer"));
        press("ctrl+s");
        QCOMPARE(*editor.saved("spots/pond").find("layers"),
                 json(R"([{"name": "Weeds", "depth_ft": [0, 50]}, {"depth_ft": [50, 150]}])"));
    }
};

CREEL_SUITE(DepthPageTest);

} // namespace creel::test

#include "depth_page_test.moc"
