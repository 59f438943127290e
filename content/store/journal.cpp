#include "content/store/journal.h"

#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/store/private_folder.h"

#include <QCryptographicHash>
#include <QDirIterator>

#include <cerrno>
#include <set>

namespace creel {
namespace {

constexpr std::size_t journal_limit = 64 * limits::mebibyte;

QDir staging(const QDir& project) {
    return {private_path(project, "staging")};
}

QString journal_file(const QDir& project) {
    return private_path(project, "journal.json");
}

QDir set_aside_folder(const QDir& project) {
    return {private_path(project, "set-aside")};
}

QString staged_file(const QDir& project, std::size_t position) {
    return staging(project).filePath(QString::number(position));
}

QString target_of(const QDir& project, const std::string& file) {
    return project.filePath(QString::fromStdString(file));
}

/// Empty for a file that is missing or cannot be read.
std::string fingerprint(const QString& path) {
    const auto bytes = read_file(path, limits::record_bytes);
    return bytes ? QCryptographicHash::hash(QByteArrayView(*bytes), QCryptographicHash::Sha256)
                       .toHex()
                       .toStdString()
                 : std::string();
}

Result<> stage(const QDir& project, const FileChanges& changes, const Progress& progress) {
    // A few files should not wait for all that other programs have written.
    constexpr std::size_t most_synced_singly = 100;
    const auto syncing = changes.size() > most_synced_singly ? Syncing::later : Syncing::at_once;
    Value::List steps;
    std::set<QString> folders;
    for (const auto& [file, contents] : changes) {
        if (!proceed(progress, steps.size(), changes.size())) {
            return cancelled();
        }
        // Whatever would stop the journal from being applied must stop it from being committed.
        const QFileInfo target(target_of(project, file));
        auto ready =
            folders.insert(target.path()).second ? prepare_folder(project, target.path()) : Result<>();
        if (ready && target.isDir()) {
            ready = io_failure(phrase("Cannot write %1: %2."), target.filePath(), EISDIR);
        }
        if (ready && contents) {
            ready = write_new_file(staged_file(project, steps.size()), *contents, syncing);
        }
        if (!ready) {
            return ready;
        }
        steps.emplace_back(
            Value::Object{{contents ? "write" : "remove", file}, {"over", fingerprint(target.filePath())}});
    }
    auto staged = write_new_file(staging(project).filePath("journal.json"), write_json(steps), syncing);
    if (staged && syncing == Syncing::later) {
        staged = sync_files_in(staging(project).path());
    }
    // The last two may have new folders, without which a power cut would leave the journal nothing to move.
    for (const auto& folder : {staging(project).path(), private_path(project), project.path()}) {
        staged = staged.and_then([&folder] { return sync_folder(folder); });
    }
    return staged;
}

void discard_staged(const QDir& project) {
    if (is_inside(project, staging(project).path())) {
        staging(project).removeRecursively();
    }
}

struct Step {
    std::string file;
    bool removes = false;
    /// The fingerprint of what it replaces. Journals of the first release have none.
    std::optional<std::string> over;
};

Result<std::vector<Step>> read_journal(const QDir& project) {
    const auto damaged = [&project] {
        return file_fault(
            "bad-journal", journal_file(project),
            phrase(
                "This record of an unfinished save is damaged. Delete the .creel folder, and check your last changes."));
    };
    const auto document = read_json(read_file(journal_file(project), journal_limit).value_or(""));
    if (!document || document->root.list() == nullptr) {
        return damaged();
    }
    std::vector<Step> steps;
    for (const auto& step : *document->root.list()) {
        const auto* removed = step.find("remove");
        const auto* file = removed != nullptr ? removed : step.find("write");
        if (file == nullptr || file->text() == nullptr || !key_for_file(*file->text())) {
            return damaged();
        }
        const auto* over = step.find("over");
        steps.push_back(
            {*file->text(), removed != nullptr,
             over != nullptr && over->text() != nullptr ? std::optional(*over->text()) : std::nullopt});
    }
    return steps;
}

/// Safe to repeat: a staged file that is gone has been moved already.
Result<> apply_step(const QDir& project, const Step& step, const QString& staged) {
    auto target = target_of(project, step.file);
    if (!QFile::exists(step.removes ? target : staged)) {
        return {};
    }
    const bool was_changed = step.over && QFile::exists(target) && fingerprint(target) != *step.over;
    if (step.removes) {
        return was_changed ? Result<>() : remove_file(target);
    }
    if (!was_changed) {
        return move_file(staged, target);
    }
    target = target_of(set_aside_folder(project), step.file);
    return prepare_folder(project, QFileInfo(target).path()).and_then([&] {
        return move_file(staged, target);
    });
}

Result<> apply(const QDir& project, const std::vector<Step>& steps) {
    // A rename must not reach the disk before the commit does.
    if (auto synced = sync_folder(private_path(project)); !synced) {
        return synced;
    }
    std::set<QString> folders{project.path()};
    for (std::size_t position = 0; position < steps.size(); ++position) {
        const auto folder = QFileInfo(target_of(project, steps[position].file)).path();
        auto done =
            (folders.insert(folder).second ? prepare_folder(project, folder) : Result<>()).and_then([&] {
                return apply_step(project, steps[position], staged_file(project, position));
            });
        if (!done) {
            return done;
        }
    }
    for (const auto& folder : folders) {
        if (auto synced = sync_folder(folder); !synced) {
            return synced;
        }
    }
    return remove_file(journal_file(project)).and_then([&] { return sync_folder(private_path(project)); });
}

Failure unfinished(Failure failure) {
    failure.cause = Failure::Cause::unfinished;
    failure.message = {
        phrase("%1 The save is safely recorded, and is finished when the project is next opened."),
        {failure.message}};
    return failure;
}

} // namespace

Result<> change_files(const QDir& project, const FileChanges& changes, const Progress& progress) {
    if (changes.empty()) {
        return {};
    }
    return commit_journal(project, changes, progress).and_then([&] {
        return finish_journal(project).map_error(unfinished);
    });
}

Result<> commit_journal(const QDir& project, const FileChanges& changes, const Progress& progress) {
    if (auto finished = finish_journal(project); !finished) {
        return finished;
    }
    auto committed =
        prepare_private_folder(project, "staging")
            .and_then([&] { return stage(project, changes, progress); })
            .and_then(
                [&] { return move_file(staging(project).filePath("journal.json"), journal_file(project)); });
    if (!committed) {
        discard_staged(project);
    }
    return committed;
}

Result<> finish_journal(const QDir& project) {
    if (has_committed_journal(project)) {
        auto applied = prepare_private_folder(project, "staging")
                           .and_then([&] { return read_journal(project); })
                           .and_then([&](const std::vector<Step>& steps) { return apply(project, steps); });
        if (!applied) {
            return applied;
        }
    }
    discard_staged(project);
    return {};
}

bool has_committed_journal(const QDir& project) {
    return QFile::exists(journal_file(project));
}

Findings set_aside_files(const QDir& project) {
    Findings findings;
    const auto folder = set_aside_folder(project);
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const auto path = files.next();
        findings.push_back(
            {.code = "set-aside",
             .severity = Severity::warning,
             .file = project.relativeFilePath(path).toStdString(),
             .message = {
                 phrase("A save was cut short, and %1 changed before it could be finished. This is the "
                        "version that the save had. Copy what you need from it, and delete it."),
                 {folder.relativeFilePath(path).toStdString()}}});
    }
    return findings;
}

} // namespace creel
