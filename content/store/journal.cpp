#include "content/store/journal.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/model/support/sha256.h"
#include "content/store/disk.h"
#include "content/store/private_folder.h"
#include "content/store/write_files.h"

#include <QDirIterator>

#include <algorithm>
#include <set>

namespace creel {
namespace {

constexpr std::size_t journal_limit = 64 * limits::mebibyte;

Staging staging_of(const QDir& project) {
    return {private_path(project, "staging")};
}

QString journal_file(const QDir& project) {
    return private_path(project, "journal.json");
}

QDir set_aside_folder(const QDir& project) {
    return {private_path(project, "set-aside")};
}

QString target_of(const QDir& project, const std::string& file) {
    return project.filePath(QString::fromStdString(file));
}

/// Git may change a file's line ends at any time, so they do not count.
std::string fingerprint(std::string bytes) {
    return sha256(with_lf(std::move(bytes)));
}

/// Empty for a file that is missing or cannot be read.
std::string fingerprint_at(const QString& path) {
    return read_file(path, limits::record_bytes).map(fingerprint).value_or("");
}

/// A project may come from a stranger, so neither a save nor its journal may reach other files through it.
Result<> refuse_link_out(const QDir& project, const QString& path) {
    if (!QFileInfo(path).isSymLink()) {
        return {};
    }
    const QFileInfo target(link_target(path));
    const auto within = QDir(project.canonicalPath()).relativeFilePath(target.canonicalFilePath());
    if (target.exists() && !within.startsWith('.') && !within.contains("/.")) {
        return {};
    }
    return tl::unexpected(Failure{
        .message = {
            phrase("%1 is a link to %2, and a save writes only the project's own files. Change that file "
                   "where it lies, or replace the link with a copy."),
            {path.toStdString(), target.filePath().toStdString()}}});
}

tl::unexpected<Failure> link_in_the_way(const QString& link) {
    return tl::unexpected(Failure{
        .message = {phrase("%1 is a link, which this save would cut. Replace the link with a copy first."),
                    {link.toStdString()}}});
}

/// A record that is a link to a removed one would be left dangling.
Result<> refuse_cutting_links(const QDir& project, const FileChanges& changes) {
    std::set<QString> removed;
    std::set<QString> folders;
    for (const auto& [file, contents] : changes) {
        if (const QFileInfo gone(target_of(project, file)); !contents && !gone.isSymLink()) {
            removed.insert(gone.canonicalFilePath());
            folders.insert(gone.path());
        }
    }
    for (const auto& folder : folders) {
        for (QDirIterator files(folder, {"*.json"}, QDir::Files); files.hasNext();) {
            const auto file = files.nextFileInfo();
            if (file.isSymLink() && removed.contains(file.canonicalFilePath()) &&
                !changes.contains(project.relativeFilePath(file.filePath()).toStdString())) {
                return link_in_the_way(file.filePath());
            }
        }
    }
    return {};
}

/// Removals come last, so that no record is gone before all that replaces it is there.
Result<std::vector<FileWrite>> writes_for(const QDir& project, const FileChanges& changes,
                                          const FormerFiles& renames) {
    std::vector<FileWrite> writes;
    std::set<QString> folders;
    std::map<QString, std::string_view> by_real_path;
    for (const auto& [file, contents] : changes) {
        const QFileInfo target(target_of(project, file));
        const auto former = renames.find(file);
        const auto like = former != renames.end() ? target_of(project, former->second) : QString();
        auto ready =
            folders.insert(target.path()).second ? prepare_folder(project, target.path()) : Result<>();
        if (ready && contents) {
            ready = refuse_link_out(project, target.filePath());
        }
        if (!ready) {
            return tl::unexpected(ready.error());
        }
        if (QFileInfo(like).isSymLink()) {
            return link_in_the_way(like);
        }
        if (contents && target.exists() &&
            by_real_path.try_emplace(target.canonicalFilePath(), *contents).first->second != *contents) {
            return tl::unexpected(Failure{
                .message = {
                    phrase("Two records are one file, %1, and would be saved differently. Replace the link "
                           "with a copy."),
                    {target.canonicalFilePath().toStdString()}}});
        }
        writes.push_back({target.filePath(), contents, like});
    }
    std::ranges::stable_partition(writes, [](const FileWrite& write) { return write.bytes.has_value(); });
    return writes;
}

Result<> commit_journal(const QDir& project, std::span<const FileWrite> writes) {
    Value::List steps;
    for (const auto& write : writes) {
        steps.emplace_back(Value::Object{
            {write.bytes ? "write" : "remove", project.relativeFilePath(write.path).toStdString()},
            {"over", fingerprint_at(write.path)},
            {"with", write.bytes ? fingerprint(std::string(*write.bytes)) : std::string()}});
    }
    const auto staging = staging_of(project).folder;
    auto committed = write_new_file(staging.filePath("journal.json"), write_json(steps));
    // The last two may have new folders, without which a power cut would leave the journal nothing to move.
    for (const auto& folder : {staging.path(), private_path(project), project.path()}) {
        committed = committed.and_then([&folder] { return sync_folder(folder); });
    }
    // A record must not move before the journal has reached the disk.
    return committed
        .and_then([&] { return move_file(staging.filePath("journal.json"), journal_file(project)); })
        .and_then([&] { return sync_folder(private_path(project)); });
}

/// The journal goes first, since the staged files tell which of its steps were done.
Result<> clear_journal(const QDir& project) {
    Result<> cleared;
    if (QFile::exists(journal_file(project))) {
        cleared =
            remove_file(journal_file(project)).and_then([&] { return sync_folder(private_path(project)); });
    }
    if (auto folder = staging_of(project).folder; cleared && is_inside(project, folder.path())) {
        folder.removeRecursively();
    }
    return cleared;
}

struct Step {
    enum class State : std::uint8_t {
        waiting,
        done,
        undone,
        /// By another program, before the save came to it or after.
        changed_first,
        changed_since,
    };

    std::string file;
    bool removes = false;
    /// Whether there was no such file before the save.
    bool is_new = false;
    State state = State::waiting;
    QString new_file;
    QString old_file;
};

Step::State state_of(const Step& step, const QString& path, const std::string& over, const Value* with) {
    const auto now = fingerprint_at(path);
    const bool was_moved = !step.removes && !QFile::exists(step.new_file);
    // Journals of version 0.1 count line ends, and do not say what they write.
    const bool is_as_before =
        now == over ||
        (with == nullptr && sha256(read_file(path, limits::record_bytes).value_or("")) == over);
    if (is_as_before && QFile::exists(path) != over.empty()) {
        return was_moved ? Step::State::undone : Step::State::waiting;
    }
    if (step.removes ? !QFile::exists(path) : with != nullptr ? *with == Value(now) : was_moved) {
        return Step::State::done;
    }
    return was_moved ? Step::State::changed_since : Step::State::changed_first;
}

struct Journal {
    std::vector<Step> steps;

    bool has(Step::State state) const { return std::ranges::count(steps, state, &Step::state) > 0; }
    bool finishes() const {
        const auto cannot_go_back = [](const Step& step) {
            return step.state == Step::State::done && !step.is_new && !QFile::exists(step.old_file);
        };
        // A file that changed first must stay, so only undoing the rest leaves the project whole.
        return has(Step::State::done) && !has(Step::State::undone) &&
               (!has(Step::State::changed_first) || std::ranges::any_of(steps, cannot_go_back));
    }

    /// Those that other programs have changed, which neither way touches.
    Findings with_changed_files(Findings told) const {
        std::vector<Message::Argument> files;
        for (const auto& step : steps) {
            if (step.state == Step::State::changed_first || step.state == Step::State::changed_since) {
                files.emplace_back(step.file);
            }
        }
        if (!files.empty()) {
            told.front().message = {phrase("%1 That leaves out what other programs have changed since: %2."),
                                    {told.front().message, listed(files)}};
        }
        return told;
    }

    /// The staged file to move into the step's place, an empty path to remove what is there, or none to leave
    /// it.
    static std::optional<QString> source_for(const Step& step, bool finishing) {
        if (finishing) {
            return step.state != Step::State::waiting
                       ? std::nullopt
                       : std::optional(step.removes ? QString() : step.new_file);
        }
        if (step.state != Step::State::done || !(step.is_new || QFile::exists(step.old_file))) {
            return std::nullopt;
        }
        return step.is_new ? QString() : step.old_file;
    }
};

Result<Journal> read_journal(const QDir& project) {
    const auto damaged = [&project] {
        return file_fault(
            codes::bad_journal, journal_file(project).toStdString(),
            phrase(
                "This record of an unfinished save is damaged. Delete the .creel folder, and check your last changes."));
    };
    const auto staging = staging_of(project);
    const auto document = read_json(read_file(journal_file(project), journal_limit).value_or(""));
    if (!document || document->root.list() == nullptr || !is_inside(project, staging.folder.path())) {
        return damaged();
    }
    Journal journal;
    for (const auto& entry : *document->root.list()) {
        const auto* removed = entry.find("remove");
        const auto* file = removed != nullptr ? removed : entry.find("write");
        const auto* over = entry.find("over");
        if (file == nullptr || file->text() == nullptr || !key_for_file(*file->text()) || over == nullptr ||
            over->text() == nullptr) {
            return damaged();
        }
        Step step{.file = *file->text(),
                  .removes = removed != nullptr,
                  .is_new = over->text()->empty(),
                  .new_file = staging.new_file(journal.steps.size()),
                  .old_file = staging.old_file(journal.steps.size())};
        step.state = state_of(step, target_of(project, step.file), *over->text(), entry.find("with"));
        journal.steps.push_back(std::move(step));
    }
    return journal;
}

Findings told(Severity severity, Phrase words) {
    return {{.code = codes::unfinished_save,
             .severity = severity,
             .file = ".creel/journal.json",
             .message = words}};
}

Result<> settle_step(const QDir& project, const Step& step, const QString& source) {
    const auto path = target_of(project, step.file);
    return prepare_folder(project, QFileInfo(path).path()).and_then([&] {
        if (source.isEmpty()) {
            return check_writable(path).and_then([&] { return remove_file(path); });
        }
        return refuse_link_out(project, path).and_then([&] { return check_writable(path); }).and_then([&] {
            return move_file(source, link_target(path));
        });
    });
}

Result<> set_aside(const QDir& project, const Step& step) {
    const auto path = target_of(set_aside_folder(project), step.file);
    return prepare_folder(project, QFileInfo(path).path()).and_then([&] {
        return move_file(step.new_file, path);
    });
}

/// Safe to repeat after a kill, since no step changes what `finishes` answers while others are left.
Result<Findings> settle(const QDir& project, const Journal& journal) {
    const bool finishing = journal.finishes();
    std::set<QString> folders{project.path()};
    Result<> settled;
    for (const auto& step : journal.steps) {
        if (const auto source = Journal::source_for(step, finishing); settled && source) {
            folders.insert(QFileInfo(target_of(project, step.file)).path());
            settled = settle_step(project, step, *source);
        } else if (settled && step.state == Step::State::changed_first && QFile::exists(step.new_file) &&
                   journal.has(Step::State::done)) {
            settled = set_aside(project, step);
        }
    }
    for (const auto& folder : folders) {
        settled = settled.and_then([&] { return sync_folder(folder); });
    }
    return settled.map([&] {
        return journal.with_changed_files(
            told(Severity::note, finishing ? phrase("A save was cut short, and has now been finished.")
                                           : phrase("A save was cut short, and none of it has been kept.")));
    });
}

} // namespace

Result<> change_files(const QDir& project, const FileChanges& changes, const FormerFiles& renames,
                      const Progress& progress) {
    if (changes.empty()) {
        return {};
    }
    bool could_not_undo = false;
    auto written = prepare_private_folder(project, "staging")
                       .and_then([&] { return refuse_cutting_links(project, changes); })
                       .and_then([&] { return writes_for(project, changes, renames); })
                       .and_then([&](const std::vector<FileWrite>& writes) {
                           return write_files(
                               staging_of(project), writes, [&] { return commit_journal(project, writes); },
                               progress, &could_not_undo);
                       });
    if (could_not_undo) {
        written.error().message = {
            phrase("%1 The save was cut short, and is finished or undone when the project is next changed."),
            {written.error().message}};
    } else {
        // A journal that stays has nothing left to do.
        std::ignore = clear_journal(project);
    }
    return written;
}

Result<UnfinishedSave> unfinished_save(const QDir& project) {
    if (!QFile::exists(journal_file(project))) {
        return {};
    }
    return read_journal(project).map([](const Journal& journal) {
        const bool finishing = journal.finishes();
        UnfinishedSave save;
        for (const auto& step : journal.steps) {
            if (const auto source = Journal::source_for(step, finishing)) {
                save.remaining[step.file] =
                    source->isEmpty() ? std::nullopt
                                      : std::optional(read_file(*source, limits::record_bytes).value_or(""));
            }
        }
        if (save.remaining.empty()) {
            save.findings =
                told(Severity::note, finishing
                                         ? phrase("A save was cut short, but all of it is in the project.")
                                         : phrase("A save was cut short, and none of it is in the project."));
        } else {
            save.findings = told(
                Severity::warning,
                finishing
                    ? phrase("A save was cut short, and the project is read with all of it. To finish it on "
                             "disk, open the editor or run creel fmt.")
                    : phrase(
                          "A save was cut short and cannot be finished, so the project is read with none of "
                          "it. To undo the rest on disk, open the editor or run creel fmt."));
        }
        save.findings = journal.with_changed_files(std::move(save.findings));
        return save;
    });
}

Result<Findings> settle_journal(const QDir& project) {
    Result<Findings> done;
    if (QFile::exists(journal_file(project))) {
        done =
            read_journal(project).and_then([&](const Journal& journal) { return settle(project, journal); });
    }
    return done.and_then([&](const Findings& findings) {
        return clear_journal(project).map([&findings] { return findings; });
    });
}

Findings set_aside_files(const QDir& project) {
    Findings findings;
    const auto folder = set_aside_folder(project);
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const auto path = files.next();
        findings.push_back(
            {.code = codes::set_aside,
             .file = project.relativeFilePath(path).toStdString(),
             .message = {
                 phrase("A save was cut short, and %1 changed before it could be finished. This is the "
                        "version that the save had. Copy what you need from it, and delete it."),
                 {folder.relativeFilePath(path).toStdString()}}});
    }
    return findings;
}

} // namespace creel
