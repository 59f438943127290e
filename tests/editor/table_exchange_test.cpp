#include "content/model/kinds/fish.h"
#include "editor/pages/table/table_files.h"
#include "editor/pages/table/table_model.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>
#include <QTimer>
#include <QTreeView>

namespace creel::test {

class TableExchangeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<OpenEditor> editor_;
    QTableView* view_ = nullptr;

    void click_cell(const std::string& fish, const Path& field) const {
        const auto* model = qobject_cast<TableModel*>(view_->model());
        const auto cell = model->index(model->row_of(key_of("fish/" + fish)), model->column_of(field));
        view_->scrollTo(cell);
        click(middle_of(*view_, cell));
    }

    bool import_text(const std::string& table, const std::function<void(QWidget&)>& answer) const {
        const auto path = editor_->sandbox.beside("table.csv");
        write_text(path, table);
        return in_dialog(
            [&] { import_table_file(editor_->document(), &editor_->window, Fish::kind(), path); }, answer);
    }

    static QString outcome_in(const QWidget& dialog) { return find<QLabel>(dialog, "outcome")->text(); }

    static void choose(const QWidget& dialog, const QString& box, const QString& words) {
        click(find(dialog, box));
        OpenEditor::pick(words);
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<OpenEditor>(pond({{"fish/ruffe.json", "{}"}}));
        OpenEditor::jump_to("ruffe");
        view_ = find<QTableView>(*find(editor_->window, "table_page"));
    }

    void cleanup() { editor_.reset(); }

    void an_import_is_mapped_previewed_and_undone_in_one_step() {
        QVERIFY(import_text("Fish;Score;Weight (kg)\nBass;8;\nDab;3;0,5\nEel;1;heavy\n", [](QWidget& dialog) {
            QTRY_VERIFY(outcome_in(dialog).contains("Rows with errors: 1"));
            QVERIFY(!find(dialog, "import")->isEnabled());
            QVERIFY(
                find<QListWidget>(dialog, "import_problems")->item(0)->text().startsWith("Line 4, column C"));
            choose(dialog, "column_B", "Points");
            click(find(dialog, "skip_bad_rows"));
            QTRY_COMPARE(outcome_in(dialog), "1 new, 1 changed, 0 unchanged. Rows skipped: 1.");
            const auto* changes = find<QTreeView>(dialog, "changes")->model();
            const auto row = changes->match(changes->index(0, 1), Qt::DisplayRole, "Points").value(0).row();
            QCOMPARE(changes->index(row, 2).data().toString() + '>' +
                         changes->index(row, 3).data().toString(),
                     "5>8");
            click(find(dialog, "import"));
        }));
        QCOMPARE(editor_->written("fish/dab", {}), json(R"({"weight_lb": 1.102, "points": 3})"));
        QCOMPARE(editor_->undo_steps(), 1);
        click_cell("bass", {"points"});
        press("ctrl+z");
        QCOMPARE(editor_->written("fish/bass", {"points"}), Value(5));
        QVERIFY(!editor_->document().content().find(key_of("fish/dab")));
    }

    void a_dropped_file_is_imported_as_the_kind_that_its_headings_suit() {
        const auto path = editor_->sandbox.beside("new things.txt");
        write_text(path, "name\tsnag\nMud\t3\n");
        QVERIFY(in_dialog([&] { drop_file(path, *view_); },
                          [](QWidget& dialog) {
                              QTRY_VERIFY(find(dialog, "import")->isEnabled());
                              press("Return");
                          }));
        QTRY_COMPARE(editor_->undo_steps(), 1);
        QCOMPARE(editor_->written("tiles/mud", {"snag"}), Value(3));
    }

    void a_table_that_any_kind_would_suit_is_imported_as_the_one_that_it_is_named_after() {
        const auto path = editor_->sandbox.beside("Bait_Types.csv");
        write_text(path, "name\nSoft Lure\n");
        QVERIFY(in_dialog([&] { drop_file(path, *view_); },
                          [](QWidget& dialog) {
                              QTRY_VERIFY(find(dialog, "import")->isEnabled());
                              press("Return");
                          }));
        QTRY_VERIFY(editor_->document().content().find(key_of("bait_types/soft_lure")));
    }

    void the_kind_can_be_changed_and_cancelling_changes_nothing() {
        for (const auto* key : {"Escape", "Return"}) {
            QCOMPARE(editor_->undo_steps(), 0);
            QVERIFY(import_text("name,drain\nMud,2\n", [key](QWidget& dialog) {
                choose(dialog, "kind", "Tiles");
                QTRY_COMPARE(find<QComboBox>(dialog, "column_B")->currentText(), "Drain");
                press(key);
            }));
        }
        QCOMPARE(editor_->written("tiles/mud", {"drain"}), Value(2));
    }

    void each_doubt_is_settled_in_the_dialog() {
        QVERIFY(import_text("Cr\xE8me,Daytime,lots\n", [](QWidget& dialog) {
            const auto problem = [&dialog] {
                const auto* first = find<QListWidget>(dialog, "import_problems")->item(0);
                return first != nullptr ? first->text() : QString();
            };
            QTRY_VERIFY(problem().contains("the box \"Encoding\""));
            find(dialog, "encoding")->setFocus();
            press("Down");
            QTRY_VERIFY(problem().contains("No header row"));
            click(find(dialog, "no_header"));
            QTRY_COMPARE(find<QComboBox>(dialog, "column_A")->accessibleName().trimmed(), "A");
            choose(dialog, "column_A", "Name");
            choose(dialog, "column_B", "Time");
            choose(dialog, "column_C", "Points");
            QTRY_VERIFY(problem().contains("\"lots\""));
            auto* cells = find<QTableView>(dialog, "sheet_cells");
            click(middle_of(*cells, cells->model()->index(0, 2)));
            type("12\n");
            QTRY_VERIFY(problem().contains("Daytime"));
            click(middle_of(*cells, cells->model()->index(0, 1)));
            click(find(dialog, "add_replacement"));
            type("day");
            QTRY_COMPARE(outcome_in(dialog), "1 new, 0 changed, 0 unchanged.");
            click(find(dialog, "add_fixed_value"));
            type("Tier\t4");
            const auto* changes = find<QTreeView>(dialog, "changes")->model();
            QTRY_VERIFY(changes->index(0, 3).data().toString().contains("Tier 4"));
            click(find(dialog, "import"));
        }));
        QCOMPARE(editor_->written("fish/creme", {}),
                 json(R"({"name": "Crème", "tier": 4, "points": 12, "time": "day"})"));
    }

    void a_pasted_number_that_reads_two_ways_is_asked_about() {
        click_cell("bass", {"rarity"});
        QApplication::clipboard()->setText("1.200");
        for (const auto* keys : {"Escape", "alt+o"}) {
            QCOMPARE(editor_->undo_steps(), 0);
            QVERIFY(in_dialog([] { press("ctrl+v"); }, [keys](QWidget&) { press(keys); }));
        }
        QTRY_COMPARE(editor_->written("fish/bass", {"rarity"}), Value(1200));
    }

    void an_export_asks_before_it_replaces_another_file() {
        const auto path = editor_->sandbox.beside("mine.csv");
        write_text(path, "My notes");
        for (const auto role : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
            QCOMPARE(read_text(path), "My notes");
            bool was_asked = false;
            // The question comes once the file dialog has gone, which is after `in_dialog` has answered that.
            QTimer watch;
            watch.callOnTimeout([&] {
                const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                for (auto* button : box != nullptr ? box->buttons() : QList<QAbstractButton*>()) {
                    if (box->buttonRole(button) == role) {
                        was_asked = true;
                        button->click();
                    }
                }
            });
            watch.start(30);
            QVERIFY(
                in_dialog([this] { export_table_file(editor_->document(), &editor_->window, Fish::kind()); },
                          [&path](QWidget&) {
                              press("ctrl+a");
                              type(path + '\n');
                          }));
            QVERIFY(was_asked);
        }
        QVERIFY(read_text(path).find("ruffe") != std::string::npos);
    }

    void a_file_that_is_no_table_says_why() {
        QVERIFY(import_text("\xD0\xCF\x11\xE0", [](QWidget& box) {
            QVERIFY(dynamic_cast<QMessageBox&>(box).text().contains(".xls"));
            press("Return");
        }));
    }

    void a_block_from_a_spreadsheet_is_pasted_whole_or_not_at_all() {
        click_cell("bass", {"rarity"});
        QApplication::clipboard()->setText("0,5\t1.200\r\n2,25\t7\r\n");
        press("ctrl+v");
        QTRY_COMPARE(editor_->written("fish/bass", {"points"}), Value(1200));
        QCOMPARE(editor_->written("fish/pike", {"rarity"}), json("2.25"));
        for (const auto* text : {"1\t#REF!\n", "1\n2\n3\n4\n"}) {
            QApplication::clipboard()->setText(text);
            QVERIFY(in_dialog([] { press("ctrl+v"); }, [](QWidget&) { press("Return"); }));
        }
        QCOMPARE(editor_->undo_steps(), 1);
    }

    void pasted_rows_with_a_header_go_through_the_dialog() {
        click_cell("bass", {"rarity"});
        QApplication::clipboard()->setText("Name\tPoints\nDab\t3\n");
        QVERIFY(in_dialog([] { press("ctrl+v"); },
                          [](QWidget& dialog) {
                              QTRY_COMPARE(outcome_in(dialog), "1 new, 0 changed, 0 unchanged.");
                              press("Return");
                          }));
        QTRY_COMPARE(editor_->written("fish/dab", {"points"}), Value(3));
    }

    void the_export_button_writes_what_is_not_saved_yet() {
        click_cell("bass", {"points"});
        type("4321\n");
        const auto path = editor_->sandbox.beside("out.csv");
        QVERIFY(in_dialog([this] { click(find(editor_->window, "export_rows")); },
                          [&path](QWidget&) {
                              press("ctrl+a");
                              type(path + '\n');
                          }));
        QTRY_VERIFY(QFile::exists(path));
        QVERIFY(read_text(path).find(",4321,") != std::string::npos);
    }
};

CREEL_SUITE(TableExchangeTest);

} // namespace creel::test

#include "table_exchange_test.moc"
