#include "content/exchange/records/clipping.h"

#include "content/art/gather.h"
#include "content/model/asset_uses.h"
#include "content/model/id.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/locale.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/support/base64.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

constexpr std::string_view clipping_key = "creel_records";

bool can_be_clipped(const Kind& kind) {
    return !kind.single && !kind.recorded && !kind.translates;
}

RecordPtr with_texts_of(const Record& locale, const std::set<RecordKey>& keys) {
    Value::Object texts;
    for (const auto& [key, words] : locale.as<Locale>().texts) {
        if (keys.contains(TextKey::parse(key).value_or(TextKey()).record)) {
            texts.push_back({key, words});
        }
    }
    return Record::make(locale.key(), Value::Object{{"texts", std::move(texts)}});
}

} // namespace

std::vector<RecordPtr> with_all_they_use(const Snapshot& content, std::span<const RecordKey> keys,
                                         const std::function<bool(const Record&)>& stops) {
    std::vector<RecordPtr> found;
    std::set<const Record*> seen;
    const auto add = [&](const RecordPtr& record) {
        if (record && seen.insert(record.get()).second) {
            found.push_back(record);
        }
    };
    for (const auto& key : keys) {
        add(content.find(key));
    }
    for (std::size_t followed = 0; followed < found.size();) {
        const auto& user = *found[followed++];
        if (stops && stops(user)) {
            continue;
        }
        for (const auto& reference : user.references()) {
            add(Place::is_road(reference.path) ? nullptr : content.find(*reference.kind, reference.id));
        }
    }
    return found;
}

tl::expected<Clipping, Message> Clipping::of(const Snapshot& project, std::span<const RecordKey> keys) {
    auto records = with_all_they_use(project, keys);
    std::set<RecordKey> clipped;
    Assets assets;
    for (const auto& record : records) {
        if (record->is_broken() || !can_be_clipped(record->kind())) {
            return tl::unexpected(Message(
                record->is_broken() ? phrase("%1 cannot be read. Mend that file first.")
                                    : phrase("%1 belongs to its project, and cannot be copied to another."),
                {record->key().file()}));
        }
        clipped.insert(record->key());
        for (const auto& use : asset_uses(record)) {
            if (const auto asset = project.assets().find(use.file); asset != project.assets().end()) {
                assets.insert(*asset);
            }
        }
    }
    for (const auto& locale : project.records(Locale::kind())) {
        records.push_back(with_texts_of(*locale, clipped));
    }
    Value settings = Value::Object{{"format", Project::current_format}};
    if (const auto* declared = project.project()->written().find("custom_fields")) {
        settings["custom_fields"] = *declared;
    }
    records.push_back(Record::make(Project::key(), settings));
    return Clipping{{keys.begin(), keys.end()}, Snapshot(std::move(records)).with_assets(std::move(assets))};
}

std::string Clipping::text() const {
    Value::List files;
    std::ranges::transform(chosen, std::back_inserter(files), &RecordKey::file);
    Value::Object records;
    for (const auto& record : content.all_records()) {
        records.push_back({record->key().file(), record->text()});
    }
    Value whole =
        Value::Object{{std::string(clipping_key), std::move(files)}, {"records", std::move(records)}};
    // In pieces, since no value of a JSON file may be longer than a record.
    constexpr std::size_t piece = limits::record_bytes / 2;
    for (const auto& [path, asset] : content.assets()) {
        for (const auto& [file, bytes] : asset->files()) {
            Value::List pieces;
            for (std::size_t first = 0; first < bytes.size(); first += piece) {
                pieces.emplace_back(to_base64(std::string_view(bytes).substr(first, piece)));
            }
            whole["assets"][file] = std::move(pieces);
        }
    }
    return write_json(whole);
}

std::optional<Clipping> Clipping::read(std::string_view text) {
    const auto document = read_json(text);
    const auto* files = document ? document->root.find(clipping_key) : nullptr;
    if (!document || files == nullptr || files->list() == nullptr) {
        return std::nullopt;
    }
    std::vector<RecordPtr> records;
    for (const auto& [file, fields] : document->root.members_at("records")) {
        const auto key = key_for_file(file);
        if (!key || id_fault(key->id) || fields.text() == nullptr) {
            return std::nullopt;
        }
        records.push_back(Record::read(*key, *fields.text()));
    }
    Asset::Files bytes;
    for (const auto& [file, pieces] : document->root.members_at("assets")) {
        if (!is_asset_path(file) || pieces.list() == nullptr) {
            return std::nullopt;
        }
        for (const auto& piece : *pieces.list()) {
            bytes[file] += from_base64(piece.text() != nullptr ? *piece.text() : std::string()).value_or("");
        }
    }
    std::vector<RecordKey> keys;
    for (const auto& file : *files->list()) {
        keys.push_back(
            key_for_file(file.text() != nullptr ? *file.text() : std::string()).value_or(RecordKey()));
    }
    const auto content = Snapshot(std::move(records)).with_assets(assets_among(bytes));
    const auto clipping = of(content, keys);
    const bool is_whole =
        std::ranges::all_of(keys, [&content](const RecordKey& key) { return content.find(key) != nullptr; });
    return clipping && is_whole && !keys.empty() ? std::optional(*clipping) : std::nullopt;
}

} // namespace creel
