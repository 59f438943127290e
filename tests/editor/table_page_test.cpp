#include "editor/document/field_text.h"
#include "editor/pages/table/table_model.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace creel::test {

class TablePageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<OpenEditor> editor_;
    QTableView* view_ = nullptr;
    TableModel* model_ = nullptr;

    QModelIndex cell(const std::string& fish, const Path& field) const {
        return model_->index(model_->row_of(key_of("fish/" + fish)), model_->column_of(field));
    }

    void click_cell(const std::string& fish, const Path& field, const QString& held_key = {}) const {
        view_->scrollTo(cell(fish, field));
        click(middle_of(*view_, cell(fish, field)), held_key);
    }

    Value column_of(const Path& field) const {
        return Value::List{editor_->written("fish/bass", field), editor_->written("fish/eel", field),
                           editor_->written("fish/pike", field)};
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<OpenEditor>(
            pond({{"fish/eel.json", R"json({"name": "=cmd()", "points": 100, "likes": "meat"})json"}}));
        OpenEditor::jump_to("eel");
        view_ = find<QTableView>(*find(editor_->window, "table_page"));
        model_ = qobject_cast<TableModel*>(view_->model());
    }

    void cleanup() { editor_.reset(); }

    void typing_edits_every_selected_row_in_one_step() {
        click_cell("bass", {"points"});
        click_cell("pike", {"points"}, "ctrl");
        type("42\n");
        QCOMPARE(column_of({"points"}), json("[42, 100, 42]"));
        press("ctrl+z");
        QCOMPARE(column_of({"points"}), json("[5, 100, 20]"));
    }

    void enter_moves_down_and_saving_takes_the_open_cell() {
        click_cell("bass", {"depth_ft"});
        type("5-99.5\n");
        type("1 to 2");
        press("ctrl+s");
        QCOMPARE(*editor_->saved("fish/bass").find("depth_ft"), json("[5, 99.5]"));
        QCOMPARE(editor_->saved("fish/eel"),
                 json(R"json({"name": "=cmd()", "points": 100, "depth_ft": [1, 2], "likes": "meat"})json"));
    }

    void a_wrong_value_is_kept_and_marked_and_delete_resets_it() {
        click_cell("bass", {"rarity"});
        type("lots\n");
        QVERIFY(editor_->problems().contains("bad-value"));
        QCOMPARE(cell("bass", {"rarity"}).data().toString(), "lots");
        const auto corner =
            view_->viewport()->mapToGlobal(view_->visualRect(cell("bass", {"rarity"})).topLeft());
        QTRY_VERIFY(screenshot(QRect(corner + QPoint(3, 3), QSize(1, 1))).pixelColor(0, 0).red() > 70);
        press("Up Delete");
        QCOMPARE(editor_->written("fish/bass", {"rarity"}), Value());
    }

    void a_column_is_filled_down_and_scaled() {
        click_cell("bass", {"points"});
        click_cell("pike", {"points"}, "shift");
        QVERIFY(
            in_dialog([this] { click(find(editor_->window, "percent")); }, [](QWidget&) { type("1.5\n"); }));
        QCOMPARE(column_of({"points"}), json("[8, 150, 30]"));
        view_->setFocus();
        press("ctrl+d");
        QCOMPARE(column_of({"points"}), json("[8, 8, 8]"));
        QCOMPARE(editor_->undo_steps(), 2);
    }

    void cells_are_copied_and_pasted_and_text_stays_text() {
        click_cell("eel", {"name"});
        click_cell("eel", {"tier"}, "shift");
        press("ctrl+c");
        QCOMPARE(QApplication::clipboard()->text(), "'=cmd()\t1\n");
        click_cell("pike", {"name"});
        press("ctrl+v");
        QCOMPARE(column_of({"name"}), json(R"json([null, "=cmd()", "=cmd()"])json"));
    }

    void pasting_passes_over_hidden_columns() {
        view_->hideColumn(model_->column_of({"price"}));
        click_cell("bass", {"points"});
        press("shift+Right ctrl+c");
        click_cell("pike", {"points"});
        press("ctrl+v ctrl+s");
        QCOMPARE(editor_->saved("fish/pike"), json(R"({"points": 5, "depth_ft": [0, 100]})"));
    }

    void a_number_may_be_typed_as_the_locale_writes_it() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const auto& weight = *model_->column(model_->column_of({"weight_lb"})).field;
        QLocale::setDefault(QLocale::English);
        QCOMPARE(parse_number_text(weight, "1,200.5 lb"), json("1200.5"));
        QCOMPARE(parse_number_text(weight, "1,5"), Value("1,5"));
        QLocale::setDefault(QLocale::German);
        QCOMPARE(parse_number_text(weight, "1.200,5"), json("1200.5"));
        QCOMPARE(parse_number_text(weight, "0.125"), json("0.125"));
        QCOMPARE(number_text(json("1200.5")), "1200,5");
    }

    void a_choice_and_a_flag_are_edited_in_place() {
        click_cell("pike", {"time"});
        press("F2");
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        press("End Return");
        QTRY_COMPARE(editor_->written("fish/pike", {"time"}), Value("night"));
        click_cell("bass", {"mythic"});
        press("space");
        QCOMPARE(column_of({"mythic"}), json("[true, null, null]"));
    }

    void rows_sort_by_number_and_filter_by_a_query() {
        const auto* header = view_->horizontalHeader();
        click(header->viewport()->mapToGlobal(
            QPoint(header->sectionViewportPosition(model_->column_of({"points"})) + 20, 8)));
        QCOMPARE(model_->record(0)->id() + model_->record(1)->id() + model_->record(2)->id(), "basspikeeel");
        click(find<QLineEdit>(editor_->window, "filter"));
        type("text:meat");
        QCOMPARE(model_->rowCount(), 1);
        QCOMPARE(model_->record(0)->id(), "eel");
        QCOMPARE(editor_->undo_steps(), 0);
    }
};

CREEL_SUITE(TablePageTest);

} // namespace creel::test

#include "table_page_test.moc"
