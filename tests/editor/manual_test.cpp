#include "editor/widgets/theme.h"
#include "editor/window/help/manual_view.h"
#include "editor/window/help/topics.h"
#include "editor/window/page_tabs.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>

namespace creel::test {

class ManualTest : public QObject {
    Q_OBJECT

    /// Presses the keys, and waits for the manual to come to the front.
    static ManualView& manual_after(const QString& keys) {
        press(keys);
        if (!QTest::qWaitFor(
                [] { return qobject_cast<ManualView*>(QApplication::focusWidget()) != nullptr; })) {
            throw std::runtime_error("the manual did not open");
        }
        return *qobject_cast<ManualView*>(QApplication::focusWidget());
    }

    static QString top_line(const ManualView& view) {
        return view.cursorForPosition({40, 26}).block().text();
    }

    static void close_manual(const QWidget& back_to) {
        press("Escape");
        QTRY_VERIFY(back_to.isActiveWindow());
    }

    static bool has(const Topic& topic) {
        static std::map<QString, ManualPage> pages;
        return pages.try_emplace(topic.page, manual_folder + topic.page).first->second.find(topic).isValid();
    }

    static void list_unexplained(const Table& table, QStringList& missing) {
        for (const auto& field : table.fields) {
            if (const auto topic = topic_of(field); topic.anchor.isEmpty() || !has(topic)) {
                missing << topic.anchor + ' ' + topic.row;
            }
            if (field.has_parts()) {
                list_unexplained(field.table(), missing);
            }
        }
    }

private Q_SLOTS:
    void every_link_and_anchor_leads_somewhere() {
        const QDir docs(CREEL_SOURCE_DIR "/docs");
        QStringList broken;
        for (const auto& file : docs.entryList({"*.md"}) + QStringList{"../README.md"}) {
            const QFileInfo source(docs.filePath(file));
            for (const auto& link : ManualPage(source.filePath()).links()) {
                const auto target = Topic{source.fileName()}.follow(link);
                const auto path = source.dir().filePath(target.page);
                if (QUrl(link).isRelative() &&
                    !(path.endsWith(".md") ? ManualPage(path).find(target).isValid() : QFile::exists(path))) {
                    broken << file + ": " + link;
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void the_index_lists_every_page() {
        auto listed = manual_pages();
        listed.sort();
        QCOMPARE(listed, QDir(CREEL_SOURCE_DIR "/docs").entryList({"*.md"}, QDir::Files, QDir::Name));
    }

    void every_topic_and_field_is_in_the_manual() {
        QStringList missing;
        for (const auto& [name, link] : topics_by_name()) {
            missing << (has(Topic().follow(link)) ? QStringList() : QStringList{link});
        }
        for (const auto* kind : all_kinds()) {
            list_unexplained(kind->table(), missing);
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
        QVERIFY(!has({"format.md", "nowhere"}) && !has({"reference.md", "fish", "hooking"}));
    }

    void every_page_and_dock_has_a_topic() {
        const MainWindow window;
        const auto* pages = window.findChild<PageTabs*>();
        for (int page = 0; page < pages->count(); ++page) {
            QVERIFY2(topic_of(&pages->page_at(page)), qPrintable(pages->tabText(page)));
        }
        for (const auto* dock : window.findChildren<QDockWidget*>()) {
            QVERIFY2(topic_of(dock) || dock->objectName() == "project_dock", qPrintable(dock->objectName()));
        }
    }

    void f1_explains_the_page_the_dock_and_the_field() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor;
        for (const auto& [keys, heading] :
             {std::pair{"ctrl+3 alt+1 F1", "Boss"}, {"alt+4 F1", "The timeline"}, {"ctrl+k F1", "Boss"}}) {
            QCOMPARE(top_line(manual_after(keys)), heading);
            close_manual(editor.window);
        }
        OpenEditor::jump_to("fish/marlin");
        click(find<QLineEdit>(*editor.row("tile.wander")));
        const auto& view = manual_after("F1");
        const auto marked = view.extraSelections().value(0).cursor;
        QVERIFY(marked.selectedText().contains("The weight of every move"));
        QVERIFY(view.viewport()->rect().contains(view.cursorRect(marked)));
        QCOMPARE(view.topic().anchor, "fish-tile");
    }

    void the_manual_is_read_over_a_dialog() {
        const OpenEditor editor(Files{});
        QCOMPARE(top_line(manual_after("F1")), "Tutorial");
        close_manual(editor.window);
        QVERIFY(in_dialog([] { press("ctrl+n"); },
                          [](QWidget& dialog) {
                              const auto& view = manual_after("F1");
                              QCOMPARE(top_line(view), "1. Make a project");
                              const auto before = view.verticalScrollBar()->value();
                              press("Next");
                              QVERIFY(view.verticalScrollBar()->value() > before);
                              close_manual(dialog);
                              press("Escape");
                          }));
    }

    void links_back_contents_and_search_lead_to_their_sections() {
        const OpenEditor editor(Files{});
        auto& view = manual_after("alt+h k");
        QCOMPARE(top_line(view), "Keys");
        const auto* contents = find<QTreeWidget>(*view.window());
        click(middle_of(*contents,
                        contents->indexFromItem(contents->findItems("Boss", Qt::MatchRecursive).value(0))));
        QCOMPARE(top_line(view), "Boss");

        const auto link = view.document()->find("temper", view.textCursor());
        click(view.viewport()->mapToGlobal(view.cursorRect(link).center() - QPoint(10, 0)));
        QTRY_COMPARE(top_line(view), "A beat");
        QCOMPARE(contents->currentItem()->text(0), "A beat");
        press("alt+Left");
        QCOMPARE(top_line(view), "Boss");
        press("alt+Right ctrl+f");
        QCOMPARE(top_line(view), "A beat");

        type("vectorised SWEEP\n");
        QCOMPARE(top_line(view), "The solver");
        QCOMPARE(view.extraSelections().size(), 2);
        QVERIFY(contents->findItems("Tutorial", Qt::MatchExactly).at(0)->isHidden());
    }

    void a_page_follows_the_theme() {
        const OpenEditor editor(Files{});
        const auto& view = manual_after("alt+h m");
        const auto links_in = [&view](QColor wanted) {
            return count_pixels(screenshot(view), [wanted](QColor colour) { return colour == wanted; });
        };
        for (const auto theme : {Theme::light, Theme::dark}) {
            apply_theme(theme);
            QTRY_VERIFY(links_in(QApplication::palette().link().color()) > 50);
        }
    }
};

CREEL_SUITE(ManualTest);

} // namespace creel::test

#include "manual_test.moc"
