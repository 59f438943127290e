#include "content/model/edit/field_edits.h"
#include "content/model/kinds/spot.h"
#include "editor/inspector/record_form.h"
#include "editor/panels/preview_panel.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>

namespace creel::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static void verify_rows(const RecordForm& form, const Table& table, const Path& path) {
        for (const auto& field : table.fields) {
            if (field.has_parts() && !field.tabular && !field.painted && field.key != "switches") {
                verify_rows(form, field.table(), field.is_list ? path / field.key / 0U : path / field.key);
            } else if (!field.internal) {
                QVERIFY2(form.findChild<FieldRow*>(QString::fromStdString((path / field.key).text())),
                         (path / field.key).text().c_str());
            }
        }
    }

private Q_SLOTS:
    void tab_goes_to_a_field_before_its_reset_button() {
        OpenEditor editor(with_field(pond(), "fish/pike", {"description"}, R"("Old")"));
        OpenEditor::jump_to("pike");
        click(editor.row("name")->findChild<QLineEdit*>());
        press("Tab ctrl+a");
        type("New one");
        QCOMPARE(editor.written("fish/pike", {"description"}), Value("New one"));
    }

    void every_field_of_every_kind_has_an_editor() {
        auto files = starter_files();
        const auto starter = content_of(files);
        for (const auto& spot : starter.records(Spot::kind())) {
            files = with_field(files, spot->key().text(), {"fish_overrides"}, R"([{"fish": "bass"}])");
        }
        for (const auto& record : starter.all_records()) {
            if (const auto name = record->key().text(); record->table().find("scenery") != nullptr) {
                files = with_field(files, name, {"scenery", "props"}, R"([{"model": "buoy.glb"}])");
            }
        }
        for (const auto& place : starter.records(Place::kind())) {
            files =
                with_field(files, place->key().text(), {"host", "dialogues"}, R"([{"lines": ["Hello."]}])");
        }
        for (const auto& kind : CustomFields::table().fields) {
            files = with_field(files, "project", {"custom_fields", std::string(kind.key)},
                               R"([{"key": "own", "type": "text"}])");
        }
        files = with_field(files, "project", {"queries"}, R"([{"id": "big", "query": "points>9"}])");
        files.insert({{"seasons/thaw.json", "{}"},
                      {"scenarios/late.json", "{}"},
                      {"weather/rain.json", "{}"},
                      {"bait_types/lure.json", "{}"},
                      {"gear_slots/net.json", "{}"}});
        const Sandbox sandbox(files);
        Document document;
        document.open(ProjectFolder::open(sandbox.project()).value());
        for (const auto* kind : all_kinds()) {
            RecordForm form(document, RecordForm::Room::dock);
            // One whose lists have items.
            form.show_record(
                std::ranges::max(document.content().records(*kind), {}, [](const RecordPtr& record) {
                    return std::pair(item_count(*record, {"layers"}) + item_count(*record, {"phases"}) +
                                         item_count(*record, {"targets"}),
                                     record->id());
                })->key());
            verify_rows(form, document.content().table(*kind), {});
        }
    }

    void a_single_reference_is_picked_by_search_and_can_be_followed() {
        OpenEditor editor(pond());
        auto field = *Spot::table().find("fish");
        field.is_list = false;
        const std::unique_ptr<FieldEditor> picker(make_field_editor(field, editor.document()));
        std::optional<Value> picked;
        connect(picker.get(), &FieldEditor::edited, this,
                [&picked](const std::optional<Value>& value) { picked = value; });
        picker->show_value("bass");
        picker->setParent(&editor.window);
        picker->setGeometry(400, 300, 200, 30);
        picker->show();
        click(find<QPushButton>(*picker));
        OpenEditor::pick("pik");
        QTRY_VERIFY(picked == Value("pike"));
        click(find<QToolButton>(*picker));
        QTRY_COMPARE(editor.document().selection().record, key_of("fish/bass"));
    }

    void typing_is_one_step_with_live_problems_and_the_preview_holds() {
        OpenEditor editor(pond());
        auto& game = editor.window.game();
        OpenEditor::jump_to("bass");
        editor.retype("points", "12.5");
        QCOMPARE(editor.problems(), QStringList{"bad-value"});
        QVERIFY(find<QLabel>(editor.window, "floating_problem")->text().startsWith("Points is 12.5"));
        QVERIFY(game.notice().value_or(Message()).text().starts_with("Showing the last good version"));
        QCOMPARE(game.run()->plan().column.candidates[0].fish->points, 12);
        press("BackSpace BackSpace Up");
        QCOMPARE(editor.problems(), QStringList());
        QVERIFY(!game.notice());
        QCOMPARE(editor.written("fish/bass", {"points"}), Value(13));
        press("ctrl+z");
        QCOMPARE(editor.undo_steps(), 0);
        QCOMPARE(find<QLineEdit>(*editor.row("points"))->text(), "5");
    }

    void a_colour_reaches_the_previews_pixels() {
        OpenEditor editor(pond({{"fish/eel.json", "{}"}}));
        const auto magenta = [&editor] {
            return count_pixels(screenshot(editor.window.preview()), [](QColor colour) {
                return std::abs(colour.hue() - 300) < 8 && colour.saturation() > 200;
            });
        };
        OpenEditor::jump_to("eel");
        QCOMPARE(editor.window.game().stage(), Stage::portrait);
        QCOMPARE(magenta(), 0);
        editor.retype("look.colour", "#ff00ff");
        QTRY_VERIFY(magenta() > 500);
    }

    void an_override_shows_what_it_inherits_and_resets_to_it() {
        OpenEditor editor(pond({{"project.json", R"({"format": 1, "rules": {"dive": {"max_catch": 4}}})"}}));
        click(find(*editor.row("rules"), "title"));
        QCOMPARE(find<QLineEdit>(*editor.row("rules.dive.max_catch"))->text(), "4");
        editor.retype("rules.dive.max_catch", "10\n");
        press("ctrl+s");
        QCOMPARE(*editor.saved("spots/pond").find("rules"), json(R"({"dive": {"max_catch": 10}})"));
        const auto labels = editor.row("rules.dive.max_catch")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->isVisible() && label->text() == "instead of 4 fish";
        }));
        click(find(*editor.row("rules.dive.max_catch"), "reset"));
        QCOMPARE(editor.written("spots/pond", {"rules"}), Value());
        QCOMPARE(editor.window.game().run()->plan().column.rules.max_catch, 4);
    }

    void a_click_on_a_problem_goes_to_its_folded_field() {
        OpenEditor editor(pond(
            {{"spots/sea.json", R"({"hooking": "dive", "layers": [{"depth_ft": [0, 9], "density": 90}]})"}}));
        QCOMPARE(editor.problems(), QStringList{"bad-value"});
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        click(middle_of(*problems, problems->model()->index(0, 0)));
        type("2");
        QCOMPARE(editor.written("spots/sea", {"layers", 0U, "density"}), Value(2));
    }

    void a_double_click_on_a_quick_fix_applies_only_that_one() {
        OpenEditor editor(
            pond({{"fish/bass.json", R"({"points": "x"})"}, {"fish/pike.json", R"({"points": "y"})"}}));
        QCOMPARE(editor.problems().size(), 2);
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        click(middle_of(*problems, problems->model()->index(0, 2)));
        QCOMPARE(editor.problems().size(), 1);
        click_again();
        QCOMPARE(editor.problems().size(), 1);
    }

    void an_edit_replays_the_paused_cast_on_the_new_content() {
        OpenEditor editor(pond());
        auto& game = editor.window.game();
        press("F5");
        QTRY_VERIFY(game.run()->cast().dive.depth > 0);
        press("Left F6 F7");
        const auto recording = game.run()->recording();
        editor.retype("depth_ft", "140");
        QVERIFY(game.is_paused());
        QCOMPARE(game.run()->plan().column.bottom, 140'000);
        QCOMPARE(game.run()->recording(), recording);
    }
};

CREEL_SUITE(InspectorTest);

} // namespace creel::test

#include "inspector_test.moc"
