#pragma once

#include "editor/document/document.h"

class QWidget;

namespace creel {

/// The File menu's work: making, opening, saving and closing projects, and asking when an edit could be lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget& window) : document_(document), window_(window) {}

    void create();
    void choose_and_open();
    void open(const QString& path);
    /// Whether everything is on disk afterwards.
    bool save();
    void close();
    /// Offers to save. False if the designer would rather stay.
    bool may_close();

    /// Folders that still exist, the latest first.
    static QStringList recent();

private:
    void adopt(ProjectFolder project);
    bool settle_conflict(const Failure& conflict);

    Document& document_;
    QWidget& window_;
};

} // namespace creel
