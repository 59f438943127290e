#include "editor/shell/project_files.h"

#include "editor/common/task.h"
#include "editor/common/widgets.h"
#include "editor/shell/new_project_dialog.h"
#include "runtime/view/text.h"

#include <QAbstractItemDelegate>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace creel {
namespace {

constexpr auto recent_setting = "recent_projects";
constexpr qsizetype most_recent = 8;

} // namespace

void ProjectFiles::create() {
    if (NewProjectDialog dialog(&window_); may_close() && dialog.exec() == QDialog::Accepted) {
        if (auto project = dialog.take_project()) {
            adopt(std::move(*project));
        }
    }
}

void ProjectFiles::choose_and_open() {
    const auto beside_last = QFileInfo(recent().value(0, QDir::homePath() + '/')).path();
    if (const auto path =
            QFileDialog::getExistingDirectory(&window_, tr("Open a project folder"), beside_last);
        !path.isEmpty()) {
        open(path);
    }
}

void ProjectFiles::open(const QString& path) {
    if (!may_close()) {
        return;
    }
    Result<ProjectFolder> project = cancelled();
    run_task(&window_, tr("Opening %1…").arg(path),
             [&](const Progress& progress) { project = ProjectFolder::open(path, progress); });
    if (project) {
        adopt(std::move(*project));
    } else {
        show_failure(&window_, tr("The project was not opened"), project.error());
    }
}

bool ProjectFiles::save() {
    finish_typing();
    const auto saved = document_.save([this](const Task& task) { run_task(&window_, tr("Saving…"), task); });
    if (saved) {
        return true;
    }
    if (saved.error().cause == Failure::Cause::conflict) {
        return settle_conflict(saved.error()) && save();
    }
    show_failure(&window_, tr("The project was not saved. Your edits are still here."), saved.error());
    return false;
}

void ProjectFiles::close() {
    if (may_close()) {
        document_.open(std::nullopt);
    }
}

bool ProjectFiles::may_close() {
    finish_typing();
    if (!document_.is_modified()) {
        return true;
    }
    QMessageBox box(&window_);
    prepare_message(box, QMessageBox::Warning,
                    tr("Save your edits to %1?").arg(to_qt(document_.content().project()->name())),
                    tr("They are lost otherwise."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const auto answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList ProjectFiles::recent() {
    auto paths = QSettings().value(recent_setting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isDir(); });
    return paths;
}

void ProjectFiles::adopt(ProjectFolder project) {
    auto paths = QStringList(project.path()) << recent();
    paths.removeDuplicates();
    QSettings().setValue(recent_setting, paths.mid(0, most_recent));
    document_.open(std::move(project));
}

bool ProjectFiles::settle_conflict(const Failure& conflict) {
    constexpr qsizetype most_listed = 10;
    std::vector<RecordKey> keys;
    QStringList files;
    for (const auto& finding : conflict.findings) {
        keys.push_back(finding.record);
        files.push_back("• " + to_qt(finding.file));
    }
    QMessageBox box(&window_);
    prepare_message(box, QMessageBox::Warning, tr("Another program changed files that you edited too"),
                    tr("Nothing has been saved yet. If you take what is on disk, Undo brings yours back.") +
                        '\n' + files.mid(0, most_listed).join('\n') +
                        (files.size() > most_listed ? "\n…" : ""));
    const auto* theirs = box.addButton(tr("&Take what is on disk"), QMessageBox::AcceptRole);
    const auto* mine = box.addButton(tr("&Overwrite with mine"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    if (box.clickedButton() == theirs) {
        document_.reload(keys);
    } else if (box.clickedButton() == mine) {
        document_.allow_overwrite(keys);
    }
    return box.clickedButton() == theirs || box.clickedButton() == mine;
}

} // namespace creel
