#include "editor/window/files/project_files.h"

#include "editor/widgets/task.h"
#include "editor/widgets/widgets.h"
#include "editor/window/files/new_project_dialog.h"
#include "editor/window/files/notice_bar.h"
#include "editor/window/files/recovery.h"
#include "runtime/language/text.h"

#include <QAbstractItemDelegate>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace creel {
namespace {

constexpr auto recent_setting = "recent_projects";
constexpr qsizetype most_recent = 8;

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget& window)
    : document_(document), window_(window), autosaver_(document), outside_changes_(document, window) {}

QWidget* ProjectFiles::make_notices() {
    auto* unkept = new NoticeBar("autosave_notice", tr("Save as…"), [this] { save_as(); });
    connect(&autosaver_, &Autosaver::fault_changed, unkept, [unkept](const QString& reason) {
        unkept->say(reason.isEmpty() ? reason : tr("A crash would lose your unsaved edits. %1").arg(reason));
    });
    auto* unloaded = new NoticeBar("disk_notice", tr("Load now…"), [this] { outside_changes_.load_now(); });
    connect(&outside_changes_, &OutsideChanges::fault_changed, unloaded, &NoticeBar::say);
    auto* notices = new QWidget;
    auto* column = tight(new QVBoxLayout(notices));
    column->addWidget(unkept);
    column->addWidget(unloaded);
    return notices;
}

void ProjectFiles::create(std::size_t start) {
    if (NewProjectDialog dialog(&window_, start); may_close() && dialog.exec() == QDialog::Accepted) {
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
    run_task(&window_, tr("Opening %1…").arg(path), [&](const Progress& progress) {
        project = ProjectFolder::open(path, ProjectFolder::Intent::write, progress);
    });
    if (project) {
        adopt(std::move(*project));
    } else {
        show_failure(&window_, tr("The project was not opened"), project.error());
    }
}

bool ProjectFiles::save() {
    finish_typing();
    const auto clashes = [](const Result<>& saved) {
        return !saved && saved.error().cause == Failure::Cause::conflict;
    };
    auto saved = write();
    if (clashes(saved)) {
        if (!outside_changes_.load_now()) {
            return false;
        }
        saved = write();
    }
    if (clashes(saved)) {
        return settle_conflict(saved.error()) && save();
    }
    return saved || offer_another_folder(saved.error());
}

Result<> ProjectFiles::write() {
    return document_.save([this](const Task& task) { run_task(&window_, tr("Saving…"), task); });
}

bool ProjectFiles::offer_another_folder(const Failure& failure) {
    if (failure.cause != Failure::Cause::io) {
        show_failure(&window_, tr("The project was not saved. Your edits are still here."), failure);
        return false;
    }
    QMessageBox box(&window_);
    prepare_message(box, QMessageBox::Warning, tr("The project was not saved. Your edits are still here."),
                    translated(failure.message));
    const auto* elsewhere = box.addButton(tr("Save &as…"), QMessageBox::ActionRole);
    box.setDefaultButton(box.addButton(QMessageBox::Ok));
    box.exec();
    return box.clickedButton() == elsewhere && save_as();
}

bool ProjectFiles::save_as() {
    finish_typing();
    const auto path = QFileDialog::getSaveFileName(&window_, tr("Save the project in a new folder"),
                                                   document_.path() + "_copy", {}, nullptr,
                                                   QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty()) {
        return false;
    }
    Result<ProjectFolder> copy = cancelled();
    run_task(&window_, tr("Saving…"),
             [&, folder = document_.folder(), content = document_.content()](const Progress&) {
                 copy = folder->save_as(path, content);
             });
    if (copy) {
        adopt(std::move(*copy));
        return true;
    }
    show_failure(&window_, tr("The project was not saved. Your edits are still here."), copy.error());
    return false;
}

bool ProjectFiles::may_quit() {
    const bool agreed = may_close();
    if (agreed) {
        autosaver_.discard();
    }
    return agreed;
}

void ProjectFiles::resume() {
    if (const auto latest = recent().value(0); !latest.isEmpty() && !Autosave::abandoned(latest).empty()) {
        open(latest);
    }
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
    // Once the window is on the screen.
    QTimer::singleShot(0, this, [this] {
        if (document_.is_open()) {
            offer_recovery(window_, document_, autosaver_);
        }
    });
}

bool ProjectFiles::settle_conflict(const Failure& conflict) {

    std::vector<RecordKey> keys;
    QStringList files;
    for (const auto& finding : conflict.findings) {
        keys.push_back(finding.record);
        files.push_back(to_qt(finding.file));
    }
    QMessageBox box(&window_);
    prepare_message(
        box, QMessageBox::Warning, tr("Files that you edited have changed on disk, and cannot be read"),
        tr("Nothing has been saved yet. Cancel and mend them, and both sides' edits are merged. If you take what is on disk, Undo brings yours back.") +
            '\n' + bullet_list(files));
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
