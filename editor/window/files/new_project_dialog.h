#pragma once

#include "content/store/project_folder.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QRadioButton;

namespace creel {

class PathBox;

/// Makes a project on disk. It stays open, and says why, if that fails.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

    /// Set once the dialog is accepted.
    std::optional<ProjectFolder> take_project() { return std::move(project_); }
    void accept() override;

private:
    QString folder() const;

    QLineEdit* name_;
    PathBox* place_;
    QRadioButton* from_starter_;
    QLabel* note_;
    std::optional<ProjectFolder> project_;
};

} // namespace creel
