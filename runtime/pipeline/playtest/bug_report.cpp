#include "runtime/pipeline/playtest/bug_report.h"

#include "content/art/gltf_files.h"
#include "content/model/canonical.h"
#include "content/model/id.h"
#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/store/manifest.h"
#include "content/store/output.h"
#include "runtime/pipeline/playtest/replay.h"

#include <QFileInfo>

#include <algorithm>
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

/// The hash in a report from when `id` and `$schema` were unknown fields, and counted as content.
std::string hash_with_every_field(const Snapshot& content, const Value& files) {
    Manifest manifest;
    for (const auto& record : content.all_records()) {
        manifest.entries[record->key().file()] = sha256(record->plain_text());
    }
    auto table = Project::table();
    std::vector<Field> known;
    std::ranges::copy_if(table.fields, std::back_inserter(known),
                         [](const Field& field) { return field.key != "id"; });
    table.fields = known;
    // As the report has it, since a record drops an empty id.
    const auto* written = files.find(Project::key().file());
    auto project = canonical(written != nullptr ? *written : content.project()->written(), table);
    // As in `plain_text`.
    if (content.project()->name() == name_from_id(Project::key().id)) {
        project.erase("name");
    }
    manifest.entries[Project::key().file()] = sha256(write_json(project));
    return manifest.hash();
}

Result<Assets> read_models(const Value* listed, const QString& path) {
    if (listed == nullptr) {
        return Assets();
    }
    if (listed->object() == nullptr) {
        return damaged(path, listed->line(), {phrase("%1 holds what it cannot."), {in_quotes("assets")}});
    }
    Asset::Files files;
    for (const auto& [file, text] : *listed->object()) {
        const auto bytes = QByteArray::fromBase64Encoding(
            text.text() != nullptr ? QByteArray::fromStdString(*text.text()) : QByteArray(),
            QByteArray::AbortOnBase64DecodingErrors);
        if (!is_asset_path(file) || text.text() == nullptr || !bytes) {
            return damaged(path, text.line(), {phrase("%1 holds what it cannot."), {in_quotes(file)}});
        }
        files[file] = bytes.decoded.toStdString();
    }
    return models_among(files);
}

/// The fish of each spot that the run casts at or ends beside, bosses included.
std::set<std::string> fish_shown_in(const Snapshot& content, const Run& run) {
    std::set<std::string> spots;
    auto place = run.career ? run.career->place : std::string();
    for (const auto& input : run.inputs) {
        if (input.type == CareerInput::Type::cast) {
            spots.insert(input.id);
        } else if (input.type == CareerInput::Type::travel) {
            place = input.id;
        }
    }
    if (const auto last = content.find(Place::kind(), place)) {
        spots.insert(last->as<Place>().spots.begin(), last->as<Place>().spots.end());
    }
    std::set<std::string> fish;
    for (const auto& id : spots) {
        if (const auto spot = content.find(Spot::kind(), id)) {
            fish.insert(spot->as<Spot>().fish.begin(), spot->as<Spot>().fish.end());
        }
        for (const auto& boss : bosses_at(content, id)) {
            fish.insert(boss->as<Boss>().fish);
        }
    }
    return fish;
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
    if (version.decimal() != Decimal::whole(format) || playtest == nullptr || playtest->object() == nullptr ||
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
    auto recorded = Record::make(key, *playtest);
    if (const auto hash = content_hash(content); hash != recorded->as<Playtest>().content_hash) {
        if (hash_with_every_field(content, *files) != recorded->as<Playtest>().content_hash) {
            return damaged(path, files->line(), phrase("Its content is not what the run was played on."));
        }
        auto fields = *playtest;
        fields["content_hash"] = hash;
        recorded = Record::make(key, fields);
    }
    return read_models(root.find("assets"), path).map([&](Assets models) {
        return ReplayFile{recorded, content.with_assets(std::move(models))};
    });
}

} // namespace

ReportContents report_contents(const Snapshot& content, const Run& run) {
    ReportContents contents;
    std::ranges::copy_if(
        content.all_records(), std::back_inserter(contents.records),
        [](const RecordPtr& record) { return !record->kind().recorded && !record->is_broken(); });
    Assets shown;
    for (const auto& id : fish_shown_in(content, run)) {
        const auto fish = content.find(Fish::kind(), id);
        if (const auto model = fish ? fish->as<Fish>().look.asset : nullptr) {
            shown[model->path()] = model;
        }
    }
    // Base64 adds a third, and the records need room too.
    std::size_t room = limits::save_bytes / 2;
    for (const auto& [path, model] : shown) {
        std::size_t size = 0;
        for (const auto& [file, bytes] : model->files()) {
            size += bytes.size();
        }
        (size <= room ? contents.models : contents.too_large).push_back(model);
        room -= size <= room ? size : 0;
    }
    return contents;
}

Result<> write_bug_report(const Snapshot& content, const Run& run, const std::string& note,
                          const QString& path, Force force) {
    const auto fields = record_playtest(content, run, note);
    if (!fields) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content, .message = fields.error()});
    }
    const auto contents = report_contents(content, run);
    Value::Object files;
    for (const auto& record : contents.records) {
        files.push_back({record->key().file(), record->written()});
    }
    Value report =
        Value::Object{{std::string(format_key), format},
                      {"playtest", Record::make({&Playtest::kind(), "report"}, *fields)->written()},
                      {"content", std::move(files)}};
    for (const auto& model : contents.models) {
        for (const auto& [file, bytes] : model->files()) {
            report["assets"][file] = QByteArray::fromStdString(bytes).toBase64().toStdString();
        }
    }
    auto text = write_json(report);
    // One that is past a limit could never be opened.
    if (text.size() > limits::save_bytes || (text.size() > limits::record_bytes && !read_json(text))) {
        return io_failure(phrase("Cannot write the bug report %1: %2."), path, EFBIG);
    }
    return write_output({path, std::move(text), begins_with_mark(R"("bug_report":)")}, force);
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
