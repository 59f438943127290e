#include "runtime/replay/bug_report.h"

#include "content/art/gather.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/id.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/model/schema/canonical.h"
#include "content/model/support/base64.h"
#include "content/model/support/sha256.h"
#include "content/pack/manifest.h"
#include "runtime/replay/replay.h"

#include <algorithm>

namespace creel {
namespace {

constexpr int report_format = 1;

tl::unexpected<Failure> damaged_replay(const std::string& path, int line, const Message& cause) {
    return file_fault(codes::bad_replay, path, {phrase("The replay %1 is damaged. %2"), {path, cause}}, line);
}

/// Without its folder and its last suffix.
std::string base_name(const std::string& path) {
    const auto name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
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

Result<> check_record_size(const Value& fields, std::string_view name, const std::string& path) {
    if (least_bytes(fields) > limits::record_bytes) {
        return file_fault(codes::limit, path,
                          {phrase("%1 is larger than %2 MiB, which is the limit for a record."),
                           {in_quotes(name), limits::record_bytes / limits::mebibyte}},
                          fields.line());
    }
    return {};
}

/// The hash in a report from when `id`, `$schema`, `note` and their like were unknown fields, and counted as
/// content.
std::string hash_with_every_field(const Snapshot& content, const Value& files) {
    Manifest manifest;
    for (const auto& record : content.all_records()) {
        auto table = record->kind().table();
        std::vector<Field> known;
        std::ranges::copy_if(table.fields, std::back_inserter(known),
                             [](const Field& field) { return field.key != "id" && !field.was_unknown; });
        table.fields = known;
        // As the report has it, since a record drops what is at its default.
        const auto* written = files.find(record->key().file());
        auto fields = canonical(written != nullptr ? *written : record->written(), table);
        // As in `plain_text`.
        if (record->name() == name_from_id(record->id())) {
            fields.erase("name");
        }
        manifest.entries[record->key().file()] = sha256(write_json(fields));
    }
    return manifest.hash();
}

Result<Assets> read_models(const Value* listed, const std::string& path) {
    if (listed == nullptr) {
        return Assets();
    }
    if (listed->object() == nullptr) {
        return damaged_replay(path, listed->line(),
                              {phrase("%1 holds what it cannot."), {in_quotes("assets")}});
    }
    Asset::Files files;
    for (const auto& [file, text] : *listed->object()) {
        auto bytes = text.text() != nullptr ? from_base64(*text.text()) : std::nullopt;
        if (!is_asset_path(file) || !bytes) {
            return damaged_replay(path, text.line(), {phrase("%1 holds what it cannot."), {in_quotes(file)}});
        }
        files[file] = std::move(*bytes);
    }
    return assets_among(files);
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

Result<ReplayFile> read_report(const Value& root, const RecordKey& key, const std::string& path) {
    const auto& version = *root.find(bug_report_key);
    if (version.decimal() > Decimal::whole(report_format)) {
        return file_fault(codes::newer_format, path,
                          {phrase("The bug report %1 is from a later version of Creel. Use that."), {path}});
    }
    const auto* playtest = root.find("playtest");
    const auto* files = root.find("content");
    if (version.decimal() != Decimal::whole(report_format) || playtest == nullptr ||
        playtest->object() == nullptr || files == nullptr || files->object() == nullptr) {
        return damaged_replay(path, 1, phrase("It lacks its format, its playtest or its content."));
    }
    if (files->object()->size() > limits::records) {
        return file_fault(codes::limit, path,
                          {phrase("There are more than %1 records, which is the limit."), {limits::records}});
    }
    if (auto fits = check_record_size(*playtest, "playtest", path); !fits) {
        return tl::unexpected(std::move(fits.error()));
    }
    std::vector<RecordPtr> records;
    for (const auto& [file, fields] : *files->object()) {
        const auto own = key_for_file(file);
        if (!own || id_fault(own->id) || own->kind->recorded || fields.object() == nullptr) {
            return damaged_replay(path, fields.line(), {phrase("%1 is no record."), {in_quotes(file)}});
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
            return damaged_replay(path, files->line(),
                                  phrase("Its content is not what the run was played on."));
        }
        auto fields = *playtest;
        fields["content_hash"] = hash;
        recorded = Record::make(key, fields);
    }
    return read_models(root.find("assets"), path).map([&](Assets models) {
        return ReplayFile{recorded,
                          content.with_assets(std::move(models)),
                          {root.text_at("platform"), from_base64(root.text_at("screenshot")).value_or(""),
                           root.text_at("version")}};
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

Result<std::string> bug_report_text(const Snapshot& content, const Run& run, const std::string& note,
                                    const ReportOrigin& origin) {
    const auto fields = record_playtest(content, run, note);
    if (!fields) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content, .message = fields.error()});
    }
    const auto contents = report_contents(content, run);
    Value::Object files;
    for (const auto& record : contents.records) {
        files.push_back({record->key().file(), record->shared_fields()});
    }
    Value report =
        Value::Object{{std::string(bug_report_key), report_format},
                      {"version", CREEL_VERSION},
                      {"platform", origin.platform},
                      {"playtest", Record::make({&Playtest::kind(), "report"}, *fields)->written()},
                      {"content", std::move(files)}};
    for (const auto& model : contents.models) {
        for (const auto& [file, bytes] : model->files()) {
            report["assets"][file] = to_base64(bytes);
        }
    }
    if (const auto picture = to_base64(origin.screenshot);
        !picture.empty() && picture.size() < limits::json_value_bytes) {
        report["screenshot"] = picture;
    }
    auto text = write_json(report);
    // One that is past a limit could never be opened.
    if (text.size() > limits::save_bytes || (text.size() > limits::record_bytes && !read_json(text))) {
        return tl::unexpected(Failure{.message = phrase("The bug report would be too large to open again.")});
    }
    return text;
}

tl::unexpected<Failure> replay_too_large(const std::string& path) {
    return file_fault(codes::limit, path,
                      {phrase("A replay may have at most %1 MiB."), {limits::save_bytes / limits::mebibyte}});
}

Result<ReplayFile> read_replay_file(std::string_view text, const std::string& path) {
    if (text.size() > limits::save_bytes) {
        return replay_too_large(path);
    }
    const auto document = read_json(text);
    if (!document && document.error().past_limit) {
        return file_fault(codes::limit, path, document.error().message, document.error().line);
    }
    if (!document) {
        return damaged_replay(path, document.error().line, document.error().message);
    }
    const RecordKey key{&Playtest::kind(), id_from_name(base_name(path), "replay")};
    if (document->root.find(bug_report_key) != nullptr) {
        return read_report(document->root, key, path);
    }
    if (text.size() > limits::record_bytes) {
        return file_fault(codes::limit, path, Record::too_large(key)->flaws().front().message, 1);
    }
    return ReplayFile{Record::read(key, text)};
}

} // namespace creel
