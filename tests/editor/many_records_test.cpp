#include "editor/panels/tree_model.h"
#include "editor/widgets/record_drag.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QTableView>
#include <QTreeWidget>

namespace creel::test {

class ManyRecordsTest : public QObject {
    Q_OBJECT

    static Files with_shoal() {
        return valley(
            {{"fish/bleak.json", R"({"tags": ["sea"], "price": 1})"}, {"fish/chub.json", R"({"tier": 2})"}});
    }

    static QPoint in_tree(OpenEditor& editor, const std::string& record) {
        auto* view = find<QTreeView>(*find(editor.window, "project_tree"));
        const auto row = dynamic_cast<TreeModel*>(view->model())->row_of(key_of(record));
        view->scrollTo(row);
        return middle_of(*view, row);
    }

    static void drop_on(QWidget& target, QPoint at, const std::vector<RecordKey>& keys) {
        const auto drag = dragged_records(keys);
        QDragEnterEvent enter(at, Qt::CopyAction, drag.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, drag.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&target, &enter);
        QApplication::sendEvent(&target, &drop);
    }

private Q_SLOTS:
    void several_records_are_edited_and_deleted_together() {
        OpenEditor editor(with_shoal());
        click(in_tree(editor, "fish/chub"));
        click(in_tree(editor, "fish/bleak"), "ctrl");
        QCOMPARE(find<QLabel>(editor.window, "record_title")->text(), "Chub and 1 more");
        QCOMPARE(find<QLabel>(*editor.row("price"), "remark")->text(), "The others differ");
        editor.retype("price", "12\n");
        QVERIFY(editor.written("fish/chub", {"price"}) == Value(12) &&
                editor.written("fish/bleak", {"price"}) == Value(12));
        // On its way it is a tag that the other has, and must keep.
        editor.retype("tags", "seam\n");
        QCOMPARE(editor.written("fish/bleak", {"tags"}), json(R"(["sea", "seam"])"));
        QVERIFY(editor.undo_steps() == 2 && editor.written("fish/bleak", {"tier"}).is_null());
        press("alt+1");
        QVERIFY(in_dialog([] { press("Delete"); }, [](QWidget&) { press("Return"); }));
        QVERIFY(!editor.document().content().find(key_of("fish/chub")) &&
                !editor.document().content().find(key_of("fish/bleak")));
    }

    void a_picker_takes_several_and_creates_what_is_typed() {
        OpenEditor editor(with_shoal());
        OpenEditor::jump_to("spots/brook");
        click(find(*editor.row("fish"), "add_reference"));
        OpenEditor::pick("Crème Carp, chub, Rudd");
        QTRY_COMPARE(editor.written("spots/brook", {"fish"}),
                     json(R"(["dace", "creme_carp", "chub", "rudd"])"));
        QCOMPARE(editor.written("fish/creme_carp", {"name"}), Value("Crème Carp"));
        press("ctrl+z");
        QVERIFY(editor.undo_steps() == 0 && !editor.document().content().find(key_of("fish/rudd")));

        click(find(*editor.row("fish"), "add_reference"));
        const auto* list = find<QTreeWidget>(*find(editor.window, "search_list"));
        for (int picked = 0; picked < 2; ++picked) {
            click(middle_of(*list, list->model()->index(0, 0)));
        }
        press("Escape");
        QCOMPARE(editor.written("spots/brook", {"fish"}), json(R"(["dace", "bleak", "chub"])"));
    }

    void names_with_semicolons_make_a_record_each() {
        OpenEditor editor(valley());
        QVERIFY(
            in_dialog([] { OpenEditor::jump_to("new gear"); }, [](QWidget&) { type("Silk; Twine;Cane\n"); }));
        QVERIFY(editor.document().selected_keys() ==
                std::vector({key_of("gear/silk"), key_of("gear/twine"), key_of("gear/cane_2")}));
        QCOMPARE(editor.undo_steps(), 1);
    }

    void new_gear_takes_the_slot_in_its_name_and_goes_to_the_table_together() {
        OpenEditor editor(valley());
        QVERIFY(in_dialog([] { OpenEditor::jump_to("new gear"); },
                          [](QWidget&) { type("Silk line; Hook Rod\n"); }));
        QCOMPARE(editor.written("gear/silk_line", {"slot"}), Value("line"));
        QCOMPARE(editor.written("gear/hook_rod", {"slot"}), Value("rod"));
        press("ctrl+5 ctrl+7");
        QVERIFY(editor.document().selection().record.kind == key_of("gear/cane").kind);
    }

    void columns_fit_the_records_that_come_to_an_empty_table() {
        OpenEditor editor(Files{{"project.json", R"({"format": 1})"}});
        press("ctrl+7");
        QVERIFY(in_dialog([] { OpenEditor::jump_to("new fish"); }, [](QWidget&) { type("Perch; Rudd\n"); }));
        const auto* table = find<QTableView>(*find(editor.window, "table_page"));
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            QVERIFY(table->isColumnHidden(column) ||
                    table->columnWidth(column) >=
                        table->sizeHintForIndex(table->model()->index(1, column)).width());
        }
    }

    void records_are_dropped_on_a_spot_a_shop_and_a_field() {
        OpenEditor editor(with_shoal());
        auto* tree = find<QTreeView>(*find(editor.window, "project_tree"))->viewport();
        drop_on(*tree, tree->mapFromGlobal(in_tree(editor, "spots/brook")),
                {key_of("fish/chub"), key_of("fish/dace")});
        QCOMPARE(editor.written("spots/brook", {"fish"}), json(R"(["dace", "chub"])"));
        OpenEditor::jump_to("places/camp");
        drop_on(editor.window, editor.window.rect().center(), {key_of("gear/stakes"), key_of("baits/worm")});
        QCOMPARE(editor.written("places/camp", {"sells"}),
                 json(R"({"gear": ["stakes"], "baits": ["worm"]})"));
        OpenEditor::jump_to("quests/errand");
        drop_on(*editor.row("goal.fish"), {5, 5}, {key_of("gear/cane"), key_of("fish/bleak")});
        QCOMPARE(editor.written("quests/errand", {"goal", "fish"}), Value("bleak"));
    }

    void a_press_in_the_tree_leaves_the_inspector_until_it_is_a_click() {
        OpenEditor editor(with_shoal());
        OpenEditor::jump_to("spots/brook");
        const auto chub = in_tree(editor, "fish/chub");
        drag(chub, chub);
        QCOMPARE(editor.document().selection().record.id, "brook");
        release();
        QCOMPARE(editor.document().selection().record.id, "chub");
    }

    void one_query_serves_the_table_and_the_palette_and_is_saved() {
        OpenEditor editor(with_shoal());
        press("ctrl+7");
        auto* filter = find<QLineEdit>(editor.window, "filter");
        const auto* rows = find<QTableView>(*find(editor.window, "table_page"))->model();
        click(filter);
        type("tier=1 price>0 -in:camp");
        QCOMPARE(rows->rowCount(), 1);
        press("ctrl+a");
        type("tier=1 tile.stamina>0");
        const auto found = rows->rowCount();
        QVERIFY(in_dialog([] { in_menu([] { press("alt+Down"); }, "s"); },
                          [](QWidget&) { type("First tier\n"); }));
        QVERIFY(filter->text() == "@first_tier" && rows->rowCount() == found && found > 1);
        OpenEditor::jump_to("@first");
        QTRY_COMPARE(std::ssize(editor.document().selected_keys()), found);
    }

    void the_trees_search_leaves_only_the_kinds_that_have_a_match() {
        const OpenEditor editor(valley());
        const auto* tree = find<QTreeView>(*find(editor.window, "project_tree"));
        click(find<QLineEdit>(*find(editor.window, "project_tree")));
        type("price=5");
        const auto first = tree->indexAt({20, 5});
        QVERIFY(first.data() == "Fish catalog" && first.siblingAtColumn(1).data() == "1");
        press("ctrl+a BackSpace");
        QVERIFY(!tree->isRowHidden(0, {}));
    }

    void records_are_pasted_into_another_project_and_a_clash_is_asked_about() {
        OpenEditor editor(valley());
        click(in_tree(editor, "spots/brook"));
        press("ctrl+c ctrl+v");
        QCOMPARE(editor.written("spots/brook_2", {"fish"}), json(R"(["dace"])"));
        press("ctrl+s");

        const Sandbox other(pond({{"fish/dace.json", R"({"price": 99})"}}));
        editor.window.files().open(other.project());
        press("alt+1");
        QVERIFY(in_dialog([] { press("ctrl+v"); }, [](QWidget&) { press("Escape"); }));
        QCOMPARE(editor.undo_steps(), 0);
        QVERIFY(in_dialog([] { press("ctrl+v"); },
                          [](QWidget& dialog) {
                              find<QComboBox>(dialog, "fish/dace")->setCurrentIndex(1);
                              press("Return");
                          }));
        QCOMPARE(editor.written("spots/brook", {"fish"}), json(R"(["dace_2"])"));
        QVERIFY(editor.written("fish/dace", {"price"}) == Value(99) && editor.undo_steps() == 1);
    }
};

CREEL_SUITE(ManyRecordsTest);

} // namespace creel::test

#include "many_records_test.moc"
