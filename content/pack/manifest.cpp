#include "content/pack/manifest.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/findings/newer_format.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/project.h"
#include "content/model/limits.h"
#include "content/model/support/sha256.h"

#include <algorithm>

namespace creel {

std::string Manifest::hash() const {
    std::string listing;
    for (const auto& [path, digest] : entries) {
        listing.append(digest).append("  ").append(path).append("\n");
    }
    return sha256(listing);
}

std::size_t Manifest::record_count() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(entries, [](const auto& entry) { return !is_asset_path(entry.first); }));
}

std::string Manifest::text() const {
    Value::Object digests;
    for (const auto& [path, digest] : entries) {
        digests.push_back({path, digest});
    }
    return write_json(Value::Object{{"format", Project::current_format},
                                    {"rules_version", rules_version},
                                    {"name", name},
                                    {"version", version},
                                    {"hash", hash()},
                                    {"entries", std::move(digests)}});
}

Result<Manifest> Manifest::read(std::string_view text, const std::string& pack) {
    const auto place = pack + "/" + std::string(file);
    const auto document = read_json(text);
    if (!document) {
        return file_fault(document.error().past_limit ? codes::limit : codes::bad_pack, place,
                          document.error().message, document.error().line);
    }
    const auto& root = document->root;
    if (auto refused = refuse_newer_format(root, place); !refused) {
        return tl::unexpected(std::move(refused.error()));
    }
    const Value missing;
    const auto member = [&](std::string_view key) -> const Value& {
        return root.find(key) != nullptr ? *root.find(key) : missing;
    };
    const auto text_of = [](const Value& value) {
        return value.text() != nullptr ? *value.text() : std::string();
    };
    const auto rules = member("rules_version").decimal().value_or(Decimal{});
    Manifest manifest{.rules_version = static_cast<int>(
                          std::clamp<std::int64_t>(rules.thousandths / Decimal::one, 0, 1'000'000)),
                      .name = text_of(member("name")),
                      .version = text_of(member("version"))};
    if (const auto& digests = member("entries"); digests.object() != nullptr) {
        if (digests.object()->size() > limits::records) {
            return file_fault(
                codes::limit, place,
                {phrase("There are more than %1 records, which is the limit."), {limits::records}});
        }
        for (const auto& [path, digest] : *digests.object()) {
            manifest.entries[path] = text_of(digest);
        }
    }
    for (const auto& [key, valid] : {std::pair{"format", member("format").decimal() >= 1_dec},
                                     {"rules_version", manifest.rules_version > 0},
                                     {"hash", text_of(member("hash")) == manifest.hash()}}) {
        if (!valid) {
            return file_fault(
                codes::bad_pack, place,
                {phrase("%1 is missing or wrong, so the pack is damaged. Export it again."), {key}},
                line_at(root, {key}));
        }
    }
    return manifest;
}

} // namespace creel
