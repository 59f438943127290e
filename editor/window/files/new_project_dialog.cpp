#include "editor/window/files/new_project_dialog.h"

#include "content/model/edit/field_edits.h"
#include "content/model/game_id.h"
#include "content/model/id.h"
#include "content/model/kinds/project.h"
#include "content/starter/templates.h"
#include "editor/widgets/path_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

namespace creel {

NewProjectDialog::NewProjectDialog(QWidget* parent, std::size_t start)
    : QDialog(parent), name_(new QLineEdit(tr("My Game"))),
      place_(new PathBox(QDir::homePath(),
                         [this](const QString& path) {
                             return QFileDialog::getExistingDirectory(this, windowTitle(), path);
                         })),
      starts_(new QButtonGroup(this)), note_(muted_label()) {
    setObjectName("new_project_dialog");
    setWindowTitle(tr("New project"));
    setMinimumWidth(480);

    name_->selectAll();
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&In folder"), place_);
    for (std::size_t index = 0; const auto& one : project_templates()) {
        auto* choice = new QRadioButton(tr("%1: %2").arg(translated(one.name), translated(one.summary)));
        choice->setObjectName(to_qt(one.key));
        choice->setChecked(index == start);
        form->addRow(index == 0 ? tr("Start with") : QString(), choice);
        starts_->addButton(choice, static_cast<int>(index++));
    }
    form->addRow(QString(), note_);
    add_dialog_buttons(*this, *form, tr("Create"));

    const auto show_folder = [this] { note_->setText(tr("The project will be in %1").arg(folder())); };
    show_folder();
    connect(name_, &QLineEdit::textChanged, this, show_folder);
    connect(&place_->box(), &QLineEdit::textChanged, this, show_folder);
}

void NewProjectDialog::accept() {
    const auto content =
        with_new_game_id(project_templates()[static_cast<std::size_t>(starts_->checkedId())].make());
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
