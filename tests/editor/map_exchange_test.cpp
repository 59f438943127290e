#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace creel::test {

class MapExchangeTest : public QObject {
    Q_OBJECT

    static bool can_import(const QWidget& dialog) {
        return find<QDialogButtonBox>(dialog)->buttons().front()->isEnabled();
    }

private Q_SLOTS:
    void a_dropped_map_is_previewed_and_imported_as_one_step() {
        OpenEditor editor(pond());
        const auto file = editor.sandbox.beside("Reed Bay.tmx");
        write_text(file,
                   "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>"
                   "<tileset firstgid='1' name='bay' tilecount='2'><tile id='0' type='reeds'/></tileset>"
                   "<layer width='3' height='2'><data encoding='csv'>1,1,0,1,0,1</data></layer></map>");
        QVERIFY(in_dialog([&] { drop_file(file, editor.window); },
                          [](QWidget& dialog) {
                              QVERIFY(!can_import(dialog));

                              press("alt+e Down");
                              QTRY_VERIFY(can_import(dialog));
                              QVERIFY(!find<QListWidget>(dialog, "notes")
                                           ->findItems("New tiles (2)", Qt::MatchStartsWith)
                                           .isEmpty());
                              press("Return");
                          }));
        QTRY_COMPARE(editor.undo_steps(), 1);
        QVERIFY(find(editor.window, "map_page"));
        press("ctrl+s");
        QCOMPARE(editor.saved("spots/reed_bay").find("map")->find("rows")->list()->size(), 2U);
        QVERIFY(editor.sandbox.files().contains("tiles/reeds.json"));
        press("ctrl+z ctrl+s");
        QCOMPARE(editor.sandbox.files(), pond());
    }

    void an_export_asks_before_it_replaces_someone_elses_map() {
        OpenEditor editor(mill_pond());
        const auto file = editor.sandbox.beside("drawn.tmx");
        write_text(file, "<map/>");
        bool was_asked = false;
        QTimer question;
        question.callOnTimeout([&was_asked] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                was_asked = (box->text() + box->informativeText()).contains("not from an earlier export");
                box->reject();
            }
        });
        question.start(50);
        QVERIFY(in_dialog([] { OpenEditor::jump_to("export the map"); },
                          [&file](QWidget&) { type(file + '\n'); }));
        QTRY_VERIFY(was_asked);
        QCOMPARE(read_text(file), "<map/>");
    }

    void an_exported_map_comes_back_to_its_spot() {
        OpenEditor editor(mill_pond());
        const auto file = editor.sandbox.beside("mill_pond.tmj");

        QVERIFY(in_dialog([] { OpenEditor::jump_to("export the map"); },
                          [&file](QWidget&) { type(file + '\n'); }));
        QTRY_VERIFY(QFile::exists(file));
        editor.document().apply(Assignment{key_of("spots/mill_pond"), {"map", "angler"}, Cell{0, 0}});
        // The file dialog gives way to the preview without a return to this function.
        QTimer preview;
        preview.callOnTimeout([&preview] {
            if (const auto* dialog = QApplication::activeWindow();
                dialog != nullptr && dialog->objectName() == "map_import_dialog") {
                preview.stop();
                press("Return");
            }
        });
        preview.start(50);
        QVERIFY(in_dialog([] { OpenEditor::jump_to("import a tiled"); },
                          [&file](QWidget&) { type(file + '\n'); }));
        QTRY_COMPARE(editor.undo_steps(), 2);
        QCOMPARE(content_of(mill_pond()).edit_towards(editor.document().content()).changes.size(), 0U);
    }

    void a_bad_map_says_where_and_changes_nothing() {
        OpenEditor editor(pond());
        const auto file = editor.sandbox.beside("hex.tmx");
        write_text(file, "<map orientation='hexagonal' width='1' height='1'/>");
        QVERIFY(in_dialog([&] { drop_file(file, editor.window); },
                          [](QWidget& dialog) {
                              const auto text = find<QLabel>(dialog, "qt_msgbox_label")->text();
                              QVERIFY2(text.contains("hex.tmx") && text.contains("hexagonal"),
                                       qPrintable(text));
                              press("Return");
                          }));
        QCOMPARE(editor.undo_steps(), 0);
    }
};

CREEL_SUITE(MapExchangeTest);

} // namespace creel::test

#include "map_exchange_test.moc"
