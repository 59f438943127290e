#pragma once

#include "editor/document/autosaver.h"
#include "editor/window/files/outside_changes.h"

class QWidget;

namespace creel {

/// The File menu's work: making, opening, saving and closing projects, and asking when an edit could be lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget& window);

    OutsideChanges& outside_changes() { return outside_changes_; }
    /// A bar that shows while edits cannot be autosaved, and one while the disk's changes cannot be loaded.
    QWidget* make_notices();

    /// It offers this one of the templates first.
    void create(std::size_t start = 0);
    void choose_and_open();
    void open(const QString& path);
    /// Whether everything is on disk afterwards.
    bool save();
    /// Writes the content to a new folder, and goes on there. It is the way out of a full or a lost disk.
    bool save_as();
    void close();
    /// The same question, for the editor's end. After a yes, unsaved edits are not offered back.
    bool may_quit();
    /// Opens the latest project, if an editor died on it with unsaved edits.
    void resume();
    /// Offers to save. False if the designer would rather stay.
    bool may_close();

    /// Folders that still exist, the latest first.
    static QStringList recent();

private:
    void adopt(ProjectFolder project);
    Result<> write();
    bool settle_conflict(const Failure& conflict);
    bool offer_another_folder(const Failure& failure);

    Document& document_;
    QWidget& window_;
    Autosaver autosaver_;
    OutsideChanges outside_changes_;
};

} // namespace creel
