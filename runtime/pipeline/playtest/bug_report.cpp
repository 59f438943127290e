#include "runtime/pipeline/playtest/bug_report.h"

#include "content/model/id.h"
#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/store/output.h"
#include "runtime/pipeline/playtest/replay.h"

#include <QFileInfo>

#include <cerrno>

namespace creel {
namespace {

constexpr std::string_view format_key = "bug_report";
constexpr int format = 1;

tl::unexpected<Failure> damaged(const QString& path, int line, const Message& cause) {
    return file_fault("bad-replay", path,
                      {phrase("The replay %1 is damaged. %2"), {path.toStdString(), cause}}, line);
}

/// No text for the value is shorter.
std::size_t least_bytes(const Value& value) {
    std::size_t bytes = 2;
    if (const auto* items = value.list()) {
        for (const auto& item : *items) {
            bytes += least_bytes(item);
        }
    } else if (const auto* members = value.object()) {
        for (const auto& [key, member] : *members) {
            bytes += key.size() + 3 + least_bytes(member);
        }
    } else if (const auto* text = value.text()) {
        bytes += text->size();
    } else if (const auto* number = value.number()) {
        bytes = number->digits.size() + 1;
    }
    return bytes;
}

Result<> check_record_size(const Value& fields, std::string_view name, const QString& path) {
    if (least_bytes(fields) > limits::record_bytes) {
        return file_fault("limit", path,
                          {phrase("%1 is larger than %2 MiB, which is the limit for a record."),
                           {in_quotes(name), limits::record_bytes / limits::mebibyte}},
                          fields.line());
    }
    return {};
}

Result<ReplayFile> read_report(const Value& root, const RecordKey& key, const QString& path) {
    const auto& version = *root.find(format_key);
    if (version.decimal() > Decimal::whole(format)) {
        return file_fault(
            "newer-format", path,
            {phrase("The bug report %1 is from a later version of Creel. Use that."), {path.toStdString()}});
    }
    const auto* playtest = root.find("playtest");
    const auto* files = root.find("content");
    if (version != Value(format) || playtest == nullptr || playtest->object() == nullptr ||
        files == nullptr || files->object() == nullptr) {
        return damaged(path, 1, phrase("It lacks its format, its playtest or its content."));
    }
    if (files->object()->size() > limits::records) {
        return file_fault("limit", path,
                          {phrase("There are more than %1 records, which is the limit."), {limits::records}});
    }
    if (auto fits = check_record_size(*playtest, "playtest", path); !fits) {
        return tl::unexpected(std::move(fits.error()));
    }
    std::vector<RecordPtr> records;
    for (const auto& [file, fields] : *files->object()) {
        const auto own = key_for_file(file);
        if (!own || id_fault(own->id) || own->kind->recorded || fields.object() == nullptr) {
            return damaged(path, fields.line(), {phrase("%1 is no record."), {in_quotes(file)}});
        }
        if (auto fits = check_record_size(fields, file, path); !fits) {
            return tl::unexpected(std::move(fits.error()));
        }
        records.push_back(Record::make(*own, fields));
    }
    const Snapshot content(std::move(records));
    ReplayFile report{Record::make(key, *playtest), content};
    if (content_hash(content) != report.playtest->as<Playtest>().content_hash) {
        return damaged(path, files->line(), phrase("Its content is not what the run was played on."));
    }
    return report;
}

} // namespace

Result<> write_bug_report(const Snapshot& content, const Run& run, const std::string& note,
                          const QString& path) {
    const auto fields = record_playtest(content, run, note);
    if (!fields) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content, .message = fields.error()});
    }
    Value::Object files;
    for (const auto& record : content.all_records()) {
        if (!record->kind().recorded && !record->is_broken()) {
            files.push_back({record->key().file(), record->written()});
        }
    }
    const auto text = write_json(
        Value::Object{{std::string(format_key), format},
                      {"playtest", Record::make({&Playtest::kind(), "report"}, *fields)->written()},
                      {"content", std::move(files)}});
    // One that is past a limit could never be opened.
    if (text.size() > limits::save_bytes || (text.size() > limits::record_bytes && !read_json(text))) {
        return io_failure(phrase("Cannot write the bug report %1: %2."), path, EFBIG);
    }
    return make_folder(QFileInfo(path).absolutePath()).and_then([&] { return replace_file(path, text); });
}

Result<ReplayFile> read_replay_file(const QString& path) {
    const auto text = read_file(path, limits::save_bytes);
    if (!text) {
        return text.error().number == EFBIG
                   ? file_fault("limit", path,
                                {phrase("A replay may have at most %1 MiB."),
                                 {limits::save_bytes / limits::mebibyte}})
                   : io_failure(phrase("Cannot read the replay %1: %2."), path, text.error().number);
    }
    const auto document = read_json(*text);
    if (!document && document.error().past_limit) {
        return file_fault("limit", path, document.error().message, document.error().line);
    }
    if (!document) {
        return damaged(path, document.error().line, document.error().message);
    }
    const RecordKey key{&Playtest::kind(),
                        id_from_name(QFileInfo(path).completeBaseName().toStdString(), "replay")};
    if (document->root.find(format_key) != nullptr) {
        return read_report(document->root, key, path);
    }
    if (text->size() > limits::record_bytes) {
        return file_fault("limit", path, Record::too_large(key)->flaws().front().message, 1);
    }
    return ReplayFile{Record::read(key, *text)};
}

} // namespace creel
