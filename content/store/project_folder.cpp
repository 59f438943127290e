#include "content/store/project_folder.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/findings/newer_format.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/project.h"
#include "content/model/limits.h"
#include "content/model/support/in_parallel.h"
#include "content/store/disk.h"
#include "content/store/output.h"
#include "content/store/record_files.h"

#include <QDirIterator>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace creel {
namespace {

QString path_of(const QDir& folder, const std::string& file) {
    return folder.filePath(QString::fromStdString(file));
}

/// So that a checkout on any system has the same bytes.
std::string git_attributes() {
    std::string text = "*.json text eol=lf\n"
                       "*.gltf text eol=lf\n"
                       "*.bin binary\n"
                       "*.glb binary\n"
                       "*.creelpack binary\n";
    for (const auto* kind : all_kinds()) {
        text.append("/").append(kind->key).append(kind->single ? "" : "/*").append(".json merge=creel\n");
    }
    return text;
}

/// Folders alone do not count, since a `create` that was cut short leaves some.
bool holds_files(const QDir& folder) {
    return QDirIterator(folder.path(), QDir::Files | QDir::System, QDirIterator::Subdirectories).hasNext();
}

RecordPtr unreadable_record(const RecordKey& key, int error) {
    if (error == EFBIG) {
        return Record::too_large(key);
    }
    return Record::broken(
        key, {.code = codes::unreadable,
              .line = 1,
              .message =
                  error == ENOENT
                      ? Message(phrase("The file is a dangling link, or its name is not UTF-8. Replace it."))
                      : Message(phrase("The file cannot be read: %1."),
                                {std::generic_category().message(error)})});
}

FormerFiles renames_in(const Edit& edit, const FileChanges& changes) {
    FormerFiles renames;
    for (const auto& [before, after] : edit.changes) {
        if (before || !after) {
            continue;
        }
        for (const auto& id : after->common().former_ids) {
            if (const auto former = changes.find(RecordKey{&after->kind(), id}.file());
                former != changes.end() && !former->second) {
                renames[after->key().file()] = former->first;
            }
        }
    }
    return renames;
}

} // namespace

struct ProjectFolder::Reading {
    std::string file;
    tl::expected<std::string, ReadError> bytes;
    RecordPtr record;
    bool is_unchanged = false;
};

Result<ProjectFolder> ProjectFolder::open(const QString& path, Intent intent, const Progress& progress) {
    const QFileInfo named(path);
    const bool names_file = named.isFile() && named.fileName().toStdString() == Project::key().file();
    return read(names_file ? named.path() : path, nullptr, intent, progress);
}

Result<ProjectFolder> ProjectFolder::refreshed(const Progress& progress) const {
    return read(path(), this, Intent::read, progress);
}

Result<ProjectFolder> ProjectFolder::read(const QString& path, const ProjectFolder* earlier, Intent intent,
                                          const Progress& progress) {
    ProjectFolder project(path);
    const auto lock =
        lock_folder(project.path(), intent == Intent::write ? LockMode::exclusive : LockMode::shared);
    if (!lock) {
        return tl::unexpected(lock.error());
    }
    // No save can run under either lock, so a journal was left by a crash. If it cannot be settled, the
    // project still opens, and the next save says why.
    const auto settled = intent == Intent::write ? settle_journal(project.folder_) : Result<Findings>();
    return unfinished_save(project.folder_)
        .and_then([&](UnfinishedSave save) {
            project.unsettled_ = std::move(save.remaining);
            project.strays_ = save.findings.empty() ? settled.value_or(Findings()) : std::move(save.findings);
            return project.read_all(earlier, progress);
        })
        .map([&] { return std::move(project); });
}

Result<ProjectFolder> ProjectFolder::create(const QString& path, const Snapshot& content) {
    return create_with(path, content, {});
}

Result<ProjectFolder> ProjectFolder::save_as(const QString& path, const Snapshot& content) const {
    FileChanges files;
    for (const auto& record : content.all_records()) {
        if (const auto* bytes = record->is_broken() ? bytes_of(record->key().file()) : nullptr) {
            files[record->key().file()] = *bytes;
        }
    }
    return create_with(path, content, std::move(files));
}

Result<ProjectFolder> ProjectFolder::create_with(const QString& path, const Snapshot& content,
                                                 FileChanges files) {
    ProjectFolder project(path);
    if (holds_files(project.folder_)) {
        return tl::unexpected(Failure{
            .message = {phrase("%1 is not empty. Choose a new or an empty folder."), {path.toStdString()}}});
    }
    for (const auto& record : content.all_records()) {
        if (!record->is_broken()) {
            files[record->key().file()] = record->text();
        }
    }
    const auto attributes = project.folder_.filePath(".gitattributes");
    return make_folder(project.path())
        .and_then([&] {
            return QFile::exists(attributes) ? Result<>() : replace_file(attributes, git_attributes());
        })
        .and_then([&] { return project.write(files); })
        .and_then([&] { return write_assets(project.folder_, content.assets()); })
        .and_then([&] { return open(project.path()); });
}

Edit ProjectFolder::unsaved(const Snapshot& content) const {
    auto edit = content_.edit_towards(content);
    std::erase_if(edit.changes,
                  [](const Change& change) { return change.after && change.after->is_broken(); });
    return edit;
}

bool ProjectFolder::has_unsaved(const Snapshot& content) const {
    return content_.any_difference(content, [](const RecordPtr& before, const RecordPtr& after) {
        return !(after && after->is_broken()) && !same_content(before, after);
    });
}

Result<> ProjectFolder::save(const Snapshot& content, const Progress& progress) {
    FileChanges changes;
    const auto edit = unsaved(content);
    for (const auto& [before, after] : edit.changes) {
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
    auto saved = write(changes, renames_in(edit, changes), progress);
    if (saved) {
        content_ = content_.with(edit);
    }
    return saved;
}

std::vector<RecordPtr> ProjectFolder::untidy_records() const {
    auto records = content_.all_records();
    std::erase_if(records, [this](const RecordPtr& record) {
        const auto* bytes = bytes_of(record->key().file());
        return record->is_broken() || bytes == nullptr || with_lf(*bytes) == record->text();
    });
    return records;
}

Result<> ProjectFolder::tidy() {
    FileChanges changes;
    for (const auto& record : content_.all_records()) {
        const auto* bytes = bytes_of(record->key().file());
        if (auto text = record->text(); !record->is_broken() && bytes != nullptr && *bytes != text) {
            changes[record->key().file()] = std::move(text);
        }
    }
    return write(std::move(changes));
}

void ProjectFolder::reread(std::span<const RecordKey> keys) {
    Edit edit;
    unsettled_.clear();
    for (const auto& key : keys) {
        std::erase_if(strays_, [&key](const Finding& finding) { return finding.record == key; });
        // A project cannot be without its project.json, so the last one read stands in for a missing one.
        if (auto record = take_in(key, fetch(key)); record || !key.kind->single) {
            edit.changes.push_back({content_.find(key), std::move(record)});
        }
    }
    content_ = content_.with(edit);
}

Result<> ProjectFolder::read_all(const ProjectFolder* earlier, const Progress& progress) {
    std::ranges::move(set_aside_files(folder_), std::back_inserter(strays_));
    const auto project = take_in(Project::key(), fetch(Project::key(), earlier), earlier);
    if (!project) {
        return tl::unexpected(
            Failure{.message = {phrase("%1 is not a Creel project: it has no project.json."),
                                {path().toStdString()}}});
    }
    const auto keys =
        refuse_newer_format(project->written(), path_of(folder_, project->key().file()).toStdString())
            .and_then([this] { return list_records(); });
    if (!keys) {
        return tl::unexpected(keys.error());
    }
    std::vector<Reading> readings(keys->size());
    const auto fetch_run = [&](std::size_t first, std::size_t past) {
        for (auto index = first; index < past; ++index) {
            readings[index] = fetch((*keys)[index], earlier);
        }
    };
    constexpr std::size_t files_a_run = 64;
    if (!in_parallel(keys->size(), files_a_run, fetch_run, progress)) {
        return cancelled();
    }
    std::vector<RecordPtr> records{project};
    bytes_by_file_.reserve(keys->size());
    for (std::size_t index = 0; index < keys->size(); ++index) {
        if (auto record = take_in((*keys)[index], std::move(readings[index]), earlier)) {
            records.push_back(std::move(record));
        }
    }
    std::ranges::stable_sort(strays_, {}, &Finding::file);
    assets_ = AssetFolder::read(folder_, earlier != nullptr ? earlier->assets_ : AssetFolder());
    content_ = Snapshot(std::move(records)).with_assets(assets_.assets());
    return {};
}

Result<std::vector<RecordKey>> ProjectFolder::list_records() {
    return list_record_files(folder_).map([this](RecordFiles found) {
        std::ranges::move(found.strays, std::back_inserter(strays_));
        for (const auto& [file, contents] : unsettled_) {
            if (auto key = key_for_file(file);
                key && !key->kind->single && !QFile::exists(path_of(folder_, file))) {
                found.keys.push_back(std::move(*key));
            }
        }
        return std::move(found.keys);
    });
}

ProjectFolder::Reading ProjectFolder::fetch(const RecordKey& key, const ProjectFolder* earlier) const {
    Reading reading{.file = key.file()};
    if (const auto unsettled = unsettled_.find(reading.file); unsettled == unsettled_.end()) {
        reading.bytes = read_file(path() + '/' + QString::fromStdString(reading.file), limits::record_bytes);
    } else if (const auto& contents = unsettled->second) {
        reading.bytes = *contents;
    } else {
        reading.bytes = tl::unexpected(ReadError{ENOENT});
    }
    if (reading.bytes) {
        const auto* known = earlier != nullptr ? earlier->bytes_of(reading.file) : nullptr;
        reading.is_unchanged = known != nullptr && *known == *reading.bytes;
        reading.record = known != nullptr && reading.is_unchanged ? earlier->content_.find(key)
                                                                  : Record::read(key, *reading.bytes);
    }
    return reading;
}

RecordPtr ProjectFolder::take_in(const RecordKey& key, Reading reading, const ProjectFolder* earlier) {
    if (reading.bytes) {
        bytes_by_file_.insert_or_assign(std::move(reading.file), std::move(*reading.bytes));
        return !reading.is_unchanged && reading.record->is_broken() ? stand_in(reading.record, earlier)
                                                                    : std::move(reading.record);
    }
    bytes_by_file_.erase(reading.file);
    const auto path = path_of(folder_, reading.file);
    const int error = reading.bytes.error().number;
    // A name that is not UTF-8 is listed with a replacement character, and is not found under that.
    if (error == ENOENT && !QFileInfo(path).isSymLink() &&
        !QFileInfo(path).fileName().contains(QChar::ReplacementCharacter)) {
        return nullptr;
    }
    return stand_in(unreadable_record(key, error), earlier);
}

RecordPtr ProjectFolder::stand_in(const RecordPtr& broken, const ProjectFolder* earlier) {
    if (earlier == nullptr) {
        return broken;
    }
    const auto file = broken->key().file();
    auto known = earlier->content_.find(broken->key());
    if (known && known->is_broken()) {
        return bytes_of(file) != nullptr ? broken : known;
    }
    // The earlier bytes stay too, so that a save over this file is a conflict.
    if (const auto* bytes = earlier->bytes_of(file)) {
        bytes_by_file_[file] = *bytes;
    } else {
        bytes_by_file_.erase(file);
    }
    const auto& flaw = broken->flaws().front();
    strays_.push_back({.code = flaw.code,
                       .record = broken->key(),
                       .file = file,
                       .line = flaw.line,
                       .message = {phrase("%1 The file changed on disk, and is loaded once it can be read."),
                                   {flaw.message}}});
    return known;
}

const std::string* ProjectFolder::bytes_of(const std::string& file) const {
    const auto found = bytes_by_file_.find(file);
    return found != bytes_by_file_.end() ? &found->second : nullptr;
}

Result<> ProjectFolder::write(FileChanges changes, const FormerFiles& renames, const Progress& progress) {
    const auto lock = lock_folder(path(), LockMode::exclusive);
    if (const auto settled = lock ? settle_journal(folder_) : tl::unexpected(lock.error()); !settled) {
        return tl::unexpected(settled.error());
    }
    unsettled_.clear();
    std::erase_if(strays_, [](const Finding& finding) { return finding.code == codes::unfinished_save; });
    FileChanges needed;
    Failure conflict{.cause = Failure::Cause::conflict,
                     .message =
                         phrase("Nothing was saved, since files changed on disk after they were read.")};
    for (const auto& [file, contents] : changes) {
        const auto now = read_file(path_of(folder_, file), limits::record_bytes);
        const auto* known = bytes_of(file);
        const bool is_missing = !now && now.error().number == ENOENT;
        const bool unchanged = known != nullptr ? now && *now == *known : is_missing;
        const bool as_wanted = contents ? now && *now == *contents : is_missing;
        if (!as_wanted) {
            needed.emplace(file, contents);
        }
        if (!unchanged && !as_wanted) {
            conflict.findings.push_back({.code = codes::conflict,
                                         .record = key_for_file(file).value_or(RecordKey{}),
                                         .file = file,
                                         .message = phrase("Another program changed this file.")});
        }
    }
    if (!conflict.findings.empty()) {
        return tl::unexpected(std::move(conflict));
    }
    auto saved = change_files(folder_, needed, renames, progress);
    if (saved) {
        for (auto& [file, contents] : changes) {
            if (contents) {
                bytes_by_file_[file] = std::move(*contents);
            } else {
                bytes_by_file_.erase(file);
            }
        }
    }
    return saved;
}

} // namespace creel
