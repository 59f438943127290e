#include "editor/window/files/new_project_dialog.h"

#include "content/model/edit/field_edits.h"
#include "content/model/game_id.h"
#include "content/model/id.h"
#include "content/model/kinds/project.h"
#include "content/starter/starter.h"
#include "editor/widgets/path_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

namespace creel {

NewProjectDialog::NewProjectDialog(QWidget* parent)
    : QDialog(parent), name_(new QLineEdit(tr("My Game"))),
      place_(new PathBox(QDir::homePath(),
                         [this](const QString& path) {
                             return QFileDialog::getExistingDirectory(this, windowTitle(), path);
                         })),
      from_starter_(new QRadioButton(tr("The &starter game, to play and change"))), note_(muted_label()) {
    setObjectName("new_project_dialog");
    setWindowTitle(tr("New project"));
    setMinimumWidth(480);
    from_starter_->setChecked(true);
    name_->selectAll();
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&In folder"), place_);
    form->addRow(tr("Start with"), from_starter_);
    form->addRow(QString(), new QRadioButton(tr("An &empty project")));
    form->addRow(QString(), note_);
    add_dialog_buttons(*this, *form, tr("Create"));

    const auto show_folder = [this] { note_->setText(tr("The project will be in %1").arg(folder())); };
    show_folder();
    connect(name_, &QLineEdit::textChanged, this, show_folder);
    connect(&place_->box(), &QLineEdit::textChanged, this, show_folder);
}

void NewProjectDialog::accept() {
    const auto content = with_new_game_id(from_starter_->isChecked() ? starter_project() : Snapshot());
    auto made = ProjectFolder::create(
        folder(),
        content.with(assign(content, {Project::key(), {"name"}, name_->text().trimmed().toStdString()})));
    if (!made) {
        show_failure(this, tr("No project was made"), made.error());
        return;
    }
    project_ = std::move(*made);
    QDialog::accept();
}

QString NewProjectDialog::folder() const {
    return QDir(place_->path()).absoluteFilePath(to_qt(id_from_name(name_->text().toStdString(), "game")));
}

} // namespace creel
