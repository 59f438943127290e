#include "content/store/autosave.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/findings/newer_format.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/store/output.h"
#include "content/store/private_folder.h"
#include "content/store/project_folder.h"

#include <QUuid>

#include <algorithm>
#include <set>

namespace creel {
namespace {

constexpr int autosave_format = 1;
constexpr auto autosaves_folder = "autosave";

/// Null for no record, and an empty text for one that cannot be read.
Value autosaved_text(const RecordPtr& record) {
    return record ? Value(record->is_broken() ? std::string() : record->text()) : Value();
}

std::optional<Change> autosaved_change(const Value& entry) {
    const auto* file = entry.find("file");
    const auto key = file != nullptr && file->text() != nullptr ? key_for_file(*file->text()) : std::nullopt;
    const auto* saved = entry.find("saved");
    const auto* edited = entry.find("edited");
    if (!key || saved == nullptr || edited == nullptr) {
        return std::nullopt;
    }
    const auto record_in = [&key = *key](const Value& text) {
        return text.text() != nullptr ? Record::read(key, *text.text()) : nullptr;
    };
    Change change{record_in(*saved), record_in(*edited)};
    const bool is_deletion = edited->is_null() && change.before && !key->kind->single;
    return change.after || is_deletion ? std::optional(std::move(change)) : std::nullopt;
}

} // namespace

Autosave::Autosave(const QString& project)
    : project_(project),
      name_(QStringLiteral("%1/%2").arg(autosaves_folder, QUuid::createUuid().toString(QUuid::Id128))) {}

std::vector<std::unique_ptr<Autosave>> Autosave::abandoned(const QString& project) {
    std::vector<std::unique_ptr<Autosave>> found;
    const QDir all(private_path(project, autosaves_folder));
    for (const auto& name : all.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto autosave = std::make_unique<Autosave>(project);
        autosave->name_ = QStringLiteral("%1/%2").arg(autosaves_folder, name);
        // One without its file may be an editor's that is about to lock it.
        if (!QFile::exists(autosave->file()) || !is_inside(project, autosave->file())) {
            continue;
        }
        if (auto lock = try_lock_folder(all.filePath(name))) {
            autosave->lock_.emplace(std::move(*lock));
            found.push_back(std::move(autosave));
        }
    }
    std::ranges::sort(found, [](const auto& first, const auto& second) {
        return first->written_at() < second->written_at();
    });
    return found;
}

Result<> Autosave::write(const Edit& unsaved) {
    Value::List records;
    for (const auto& [before, after] : unsaved.changes) {
        records.emplace_back(Value::Object{{"file", (after ? after : before)->key().file()},
                                           {"saved", autosaved_text(before)},
                                           {"edited", autosaved_text(after)}});
    }
    // `git clean` may have taken the folder, and the lock with it.
    if (const auto folder = private_path(project_, name_); !lock_ || !QFile::exists(folder)) {
        auto lock = prepare_private_folder(project_, name_).and_then([&] {
            return lock_folder(folder, LockMode::exclusive);
        });
        if (!lock) {
            return tl::unexpected(lock.error());
        }
        lock_.emplace(std::move(*lock));
    }
    Value document = Value::Object{{"format", autosave_format}};
    document["records"] = std::move(records);
    return replace_file(file(), write_json(document));
}

Result<Edit> Autosave::read() const {
    const auto bytes = read_file(file(), limits::pack_bytes);
    if (!bytes) {
        return io_failure(phrase("Cannot read %1: %2."), file().toStdString(), bytes.error().number);
    }
    const auto document = read_json(*bytes);
    if (!document) {
        return file_fault(codes::bad_json, file().toStdString(), document.error().message,
                          document.error().line);
    }
    if (auto known = refuse_newer_format(document->root, file().toStdString()); !known) {
        return tl::unexpected(known.error());
    }
    const auto* records = document->root.find("records");
    if (records == nullptr || records->list() == nullptr) {
        return file_fault(codes::bad_value, file().toStdString(), phrase("It has no list of records."), 1);
    }
    Edit unsaved{.label = phrase("Recover unsaved edits")};
    std::set<RecordKey> seen;
    for (const auto& entry : *records->list()) {
        auto change = autosaved_change(entry);
        if (!change || !seen.insert((change->after ? change->after : change->before)->key()).second) {
            return file_fault(
                codes::bad_value, file().toStdString(),
                phrase("An entry needs a record's file of its own, and its saved and edited texts."),
                entry.line());
        }
        unsaved.changes.push_back(std::move(*change));
    }
    return unsaved;
}

void Autosave::discard() {
    if (lock_) {
        QDir(private_path(project_, name_)).removeRecursively();
        lock_.reset();
    }
}

QString Autosave::file() const {
    return private_path(project_, name_ + "/edits.json");
}

QDateTime Autosave::written_at() const {
    return QFileInfo(file()).lastModified();
}

} // namespace creel
