#pragma once

#include "content/store/project_folder.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace creel {

class PathBox;

/// Makes a project on disk. It stays open, and says why, if that fails.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    /// `start` is a position among the templates.
    NewProjectDialog(QWidget* parent, std::size_t start);

    /// Set once the dialog is accepted.
    std::optional<ProjectFolder> take_project() { return std::move(project_); }
    void accept() override;

private:
    QString folder() const;

    QLineEdit* name_;
    PathBox* place_;
    QButtonGroup* starts_;
    QLabel* note_;
    std::optional<ProjectFolder> project_;
};

} // namespace creel
