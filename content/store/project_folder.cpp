#include "content/store/project_folder.h"

#include "content/model/kinds/project.h"
#include "content/model/limits.h"
#include "content/store/disk.h"

#include <QDirIterator>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace creel {
namespace {

QString path_of(const QDir& folder, const std::string& file) {
    return folder.filePath(QString::fromStdString(file));
}

Finding stray(const std::string& file) {
    return {.code = "stray-file",
            .severity = Severity::warning,
            .file = file,
            .message = phrase(
                "This is not read as a record. A record is a file KIND/ID.json, named in lower case.")};
}

} // namespace

Result<ProjectFolder> ProjectFolder::open(const QString& path, const Progress& progress) {
    const QFileInfo named(path);
    const bool names_file = named.isFile() && named.fileName().toStdString() == Project::key().file();
    ProjectFolder project(names_file ? named.path() : path);
    auto mode = LockMode::shared;
    for (;;) {
        const auto lock = lock_folder(project.path(), mode);
        if (!lock) {
            return tl::unexpected(lock.error());
        }
        if (mode == LockMode::shared && has_committed_journal(project.folder_)) {
            mode = LockMode::exclusive;
            continue;
        }
        // No save can run under either lock, so whatever is staged was left by a crash.
        return finish_journal(project.folder_).and_then([&] { return project.read_all(progress); }).map([&] {
            return std::move(project);
        });
    }
}

Result<ProjectFolder> ProjectFolder::create(const QString& path, const Snapshot& content) {
    ProjectFolder project(path);
    if (project.folder_.exists() && !project.folder_.isEmpty()) {
        return tl::unexpected(Failure{
            .message = {phrase("%1 is not empty. Choose a new or an empty folder."), {path.toStdString()}}});
    }
    FileChanges changes;
    for (const auto& record : content.all_records()) {
        changes[record->key().file()] = record->text();
    }
    return make_folder(project.path()).and_then([&] { return project.write(changes); }).and_then([&] {
        return open(project.path());
    });
}

Result<> ProjectFolder::save(const Snapshot& content, const Progress& progress) {
    FileChanges changes;
    for (const auto& [before, after] : content_.edit_towards(content).changes) {
        if (after && after->is_broken()) {
            continue;
        }
        const auto file = (after ? after : before)->key().file();
        const auto& text = changes[file] = after ? std::optional(after->text()) : std::nullopt;
        if (text && text->size() > limits::record_bytes) {
            return tl::unexpected(Failure{
                .cause = Failure::Cause::content,
                .message = {
                    phrase("%1 would be larger than %2 MiB, and could not be opened again. Shorten it."),
                    {file, limits::record_bytes / limits::mebibyte}}});
        }
    }
    return write(changes, progress).map([&] { content_ = content; });
}

std::vector<RecordPtr> ProjectFolder::untidy_records() const {
    auto records = content_.all_records();
    std::erase_if(records, [this](const RecordPtr& record) {
        const auto bytes = bytes_by_file_.find(record->key().file());
        return record->is_broken() || bytes == bytes_by_file_.end() || bytes->second == record->text();
    });
    return records;
}

Result<> ProjectFolder::tidy() {
    FileChanges changes;
    for (const auto& record : untidy_records()) {
        changes[record->key().file()] = record->text();
    }
    return write(changes);
}

void ProjectFolder::reread(std::span<const RecordKey> keys) {
    Edit edit;
    for (const auto& key : keys) {
        // A project cannot be without its project.json, so the last one read stands in for a missing one.
        if (auto record = read_record(key); record || !key.kind->single) {
            edit.changes.push_back({content_.find(key), std::move(record)});
        }
    }
    content_ = content_.with(edit);
}

Result<> ProjectFolder::read_all(const Progress& progress) {
    const auto project = read_record(Project::key());
    if (!project) {
        return tl::unexpected(
            Failure{.message = {phrase("%1 is not a Creel project: it has no project.json."),
                                {path().toStdString()}}});
    }
    const auto keys =
        refuse_newer_format(project->written(), path_of(folder_, project->key().file())).and_then([this] {
            return list_records();
        });
    if (!keys) {
        return tl::unexpected(keys.error());
    }
    std::vector<RecordPtr> records{project};
    for (const auto& key : *keys) {
        if (!proceed(progress, records.size(), keys->size())) {
            return cancelled();
        }
        auto record = read_record(key);
        records.push_back(
            record ? std::move(record)
                   : Record::broken(
                         key, {.code = "unreadable",
                               .line = 1,
                               .message = phrase(
                                   "The file is a dangling link, or its name is not UTF-8. Replace it.")}));
    }
    content_ = Snapshot(std::move(records));
    return {};
}

Result<std::vector<RecordKey>> ProjectFolder::list_records() {
    std::vector<RecordKey> keys;
    for (const auto* kind : all_kinds()) {
        const QFileInfo folder(path_of(folder_, std::string(kind->key)));
        if (kind->single || !folder.exists()) {
            continue;
        }
        if (!folder.isDir() || !folder.isReadable()) {
            return io_failure(phrase("Cannot read %1: %2."), folder.filePath(),
                              folder.isDir() ? EACCES : ENOTDIR);
        }
        for (QDirIterator entries(folder.filePath(), QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
             entries.hasNext();) {
            const auto entry = entries.nextFileInfo();
            const auto file = std::string(kind->key).append("/").append(entry.fileName().toStdString());
            if (auto key = key_for_file(file)) {
                keys.push_back(std::move(*key));
            } else if (entry.isDir() || entry.fileName().endsWith(".json", Qt::CaseInsensitive)) {
                strays_.push_back(stray(file));
            }
            if (keys.size() >= limits::records) {
                return file_fault(
                    "limit", path(),
                    {phrase("There are more than %1 records, which is the limit."), {limits::records}});
            }
        }
    }
    std::ranges::sort(strays_, {}, &Finding::file);
    return keys;
}

RecordPtr ProjectFolder::read_record(const RecordKey& key) {
    const auto file = key.file();
    auto bytes = read_file(path_of(folder_, file), limits::record_bytes);
    if (bytes) {
        return Record::read(key, bytes_by_file_[file] = std::move(*bytes));
    }
    bytes_by_file_.erase(file);
    if (bytes.error().number == ENOENT) {
        return nullptr;
    }
    if (bytes.error().number == EFBIG) {
        return Record::too_large(key);
    }
    return Record::broken(key, {.code = "unreadable",
                                .line = 1,
                                .message = {phrase("The file cannot be read: %1."),
                                            {std::generic_category().message(bytes.error().number)}}});
}

Result<> ProjectFolder::write(const FileChanges& changes, const Progress& progress) {
    const auto lock = lock_folder(path(), LockMode::exclusive);
    if (auto ready = lock ? finish_journal(folder_) : tl::unexpected(lock.error()); !ready) {
        return ready;
    }
    Failure conflict{.cause = Failure::Cause::conflict,
                     .message =
                         phrase("Nothing was saved, since files changed on disk after they were read.")};
    for (const auto& [file, contents] : changes) {
        const auto now = read_file(path_of(folder_, file), limits::record_bytes);
        const auto known = bytes_by_file_.find(file);
        const bool was_there = known != bytes_by_file_.end();
        const bool is_missing = !now && now.error().number == ENOENT;
        const bool unchanged = was_there ? now && *now == known->second : is_missing;
        const bool as_wanted = contents ? now && *now == *contents : is_missing;
        if (!unchanged && !as_wanted) {
            conflict.findings.push_back({.code = "conflict",
                                         .record = key_for_file(file).value_or(RecordKey{}),
                                         .file = file,
                                         .message = phrase("Another program changed this file.")});
        }
    }
    if (!conflict.findings.empty()) {
        return tl::unexpected(std::move(conflict));
    }
    return change_files(folder_, changes, progress).map([&] {
        for (const auto& [file, contents] : changes) {
            if (contents) {
                bytes_by_file_[file] = *contents;
            } else {
                bytes_by_file_.erase(file);
            }
        }
    });
}

Result<> refuse_newer_format(const Value& fields, const QString& file) {
    const auto* format = fields.find("format");
    const auto number = format != nullptr ? format->decimal() : std::nullopt;
    if (number && *number >= Decimal::whole(Project::current_format + 1)) {
        return file_fault(
            "newer-format", file,
            {phrase(
                 "This is format %1, and this version of Creel reads up to format %2. Use a newer version."),
             {*number, Project::current_format}},
            format->line());
    }
    return {};
}

} // namespace creel
