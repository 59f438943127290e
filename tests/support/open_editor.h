#pragma once

#include "editor/window/main_window.h"
#include "tests/support/fixtures.h"
#include "tests/support/robot.h"

class QLineEdit;

namespace creel::test {

/// The starter project's files.
Files starter_files();

/// The editor on screen with fresh settings, and a project of its own open: at Deep Hook, if it has that.
class OpenEditor {
public:
    explicit OpenEditor(const Files& files = starter_files());

    OpenEditor(const OpenEditor&) = delete;
    OpenEditor& operator=(const OpenEditor&) = delete;
    OpenEditor(OpenEditor&&) = delete;
    OpenEditor& operator=(OpenEditor&&) = delete;
    /// After a failure, leaves a screenshot beside the test program.
    ~OpenEditor();

    Sandbox sandbox;
    MainWindow window;

    Document& document() { return window.document(); }
    int undo_steps() { return document().history().index(); }
    /// What is written in the editor, saved or not; null for nothing.
    Value written(const std::string& record, const Path& field);
    /// What the record's file holds.
    Value saved(const std::string& record) const { return json(sandbox.read(record + ".json")); }
    /// Waits for the checks, and gives their codes.
    QStringList problems();
    /// Through Ctrl+K.
    static void jump_to(const QString& words);
    /// From the list that has popped up, or is about to.
    static void pick(const QString& words);
    /// Where a cell of the Spot map page is on the screen.
    QPoint on_map(Cell cell) const;
    /// Clicks a tile of that page's palette.
    void choose_tile(const QString& name) const;
    /// Waits for the proofs, and reads the banner of the open page.
    QString verdict();

    /// Scrolls the inspector to a field's row, by its path.
    QWidget* row(const QString& field);
    /// Clicks the row's text box, and types over it.
    void retype(const QString& field, const QString& text);
};

} // namespace creel::test
