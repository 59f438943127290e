#include "content/store/journal.h"

#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "content/model/limits.h"
#include "content/store/disk.h"

#include <cerrno>
#include <set>

namespace creel {
namespace {

constexpr std::size_t journal_limit = 64 * limits::mebibyte;

QString private_folder(const QDir& project) {
    return project.filePath(".creel");
}

QDir staging(const QDir& project) {
    return {private_folder(project) + "/staging"};
}

QString journal_file(const QDir& project) {
    return private_folder(project) + "/journal.json";
}

QString staged_file(const QDir& project, std::size_t position) {
    return staging(project).filePath(QString::number(position));
}

QString target_of(const QDir& project, const std::string& file) {
    return project.filePath(QString::fromStdString(file));
}

/// A link would lead the write out of the project, and perhaps onto a disk that a rename cannot reach.
Result<> prepare_folder(const QDir& project, const QString& path) {
    if (path != project.path() && QFileInfo(path).isSymLink()) {
        return tl::unexpected(Failure{
            .message = {
                phrase("%1 is a link, and a save writes only inside the project. Make it a real folder."),
                {path.toStdString()}}});
    }
    return make_folder(path);
}

Result<> prepare_staging(const QDir& project) {
    auto ready = prepare_folder(project, private_folder(project)).and_then([&] {
        return prepare_folder(project, staging(project).path());
    });
    if (const auto ignore = private_folder(project) + "/.gitignore"; ready && !QFile::exists(ignore)) {
        ready = replace_file(ignore, "*\n");
    }
    return ready;
}

Result<> stage(const QDir& project, const FileChanges& changes, const Progress& progress) {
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
            ready = write_new_file(staged_file(project, steps.size()), *contents);
        }
        if (!ready) {
            return ready;
        }
        steps.emplace_back(Value::Object{{contents ? "write" : "remove", file}});
    }
    return write_new_file(staging(project).filePath("journal.json"), write_json(steps)).and_then([&] {
        return sync_folder(staging(project).path());
    });
}

void discard_staged(const QDir& project) {
    if (!QFileInfo(private_folder(project)).isSymLink() && !QFileInfo(staging(project).path()).isSymLink()) {
        staging(project).removeRecursively();
    }
}

struct Step {
    QString target;
    bool removes = false;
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
        steps.push_back({target_of(project, *file->text()), removed != nullptr});
    }
    return steps;
}

/// Safe to repeat: a staged file that is gone has been moved already.
Result<> apply(const QDir& project, const std::vector<Step>& steps) {
    std::set<QString> folders{project.path()};
    for (std::size_t position = 0; position < steps.size(); ++position) {
        const auto& [target, removes] = steps[position];
        const auto folder = QFileInfo(target).path();
        auto done = folders.insert(folder).second ? prepare_folder(project, folder) : Result<>();
        if (done && removes && QFile::exists(target) && !QFile::remove(target)) {
            done = io_failure(phrase("Cannot remove %1: %2."), target, errno);
        } else if (done && !removes && QFile::exists(staged_file(project, position))) {
            done = move_file(staged_file(project, position), target);
        }
        if (!done) {
            return done;
        }
    }
    for (const auto& folder : folders) {
        if (auto synced = sync_folder(folder); !synced) {
            return synced;
        }
    }
    if (!QFile::remove(journal_file(project))) {
        return io_failure(phrase("Cannot remove %1: %2."), journal_file(project), errno);
    }
    return sync_folder(private_folder(project));
}

} // namespace

Result<> change_files(const QDir& project, const FileChanges& changes, const Progress& progress) {
    if (changes.empty()) {
        return {};
    }
    return commit_journal(project, changes, progress).and_then([&] { return finish_journal(project); });
}

Result<> commit_journal(const QDir& project, const FileChanges& changes, const Progress& progress) {
    if (auto finished = finish_journal(project); !finished) {
        return finished;
    }
    auto committed =
        prepare_staging(project).and_then([&] { return stage(project, changes, progress); }).and_then([&] {
            return move_file(staging(project).filePath("journal.json"), journal_file(project));
        });
    if (!committed) {
        discard_staged(project);
        return committed;
    }
    return sync_folder(private_folder(project));
}

Result<> finish_journal(const QDir& project) {
    if (has_committed_journal(project)) {
        auto applied = prepare_staging(project)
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

} // namespace creel
