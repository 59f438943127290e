#include "content/pack/pack.h"

#include "content/art/gather.h"
#include "content/check/structure.h"
#include "content/model/asset_uses.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/id.h"
#include "content/model/kinds/project.h"
#include "content/model/limits.h"
#include "content/model/rules_needed.h"
#include "content/model/support/sha256.h"
#include "content/pack/zip_archive.h"

#include <algorithm>

namespace creel {
namespace {

/// A line of at most 200 bytes for each record.
constexpr std::size_t manifest_limit = limits::records * 200;

tl::unexpected<Failure> damaged(const std::string& pack, Phrase pattern, std::string_view entry) {
    return file_fault(codes::bad_pack, pack, {pattern, {in_quotes(entry)}});
}

/// By the sizes that the entries claim, before any is unpacked.
Result<> check_limits(const std::vector<ZipReader::Entry>& entries, const std::string& pack) {
    if (entries.size() > limits::records + 1) {
        return file_fault(codes::limit, pack,
                          {phrase("There are more than %1 records, which is the limit."), {limits::records}});
    }
    std::uint64_t total = 0;
    for (const auto& entry : entries) {
        const auto limit = entry.path == Manifest::file ? manifest_limit
                           : is_asset_path(entry.path)  ? limits::asset_bytes
                                                        : limits::record_bytes;
        if (entry.size > limit) {
            return file_fault(codes::limit, pack,
                              {phrase("The entry %1 is larger than %2 MiB, which is its limit."),
                               {in_quotes(entry.path), limit / limits::mebibyte}});
        }
        total += entry.size;
    }
    if (total > limits::pack_bytes) {
        return file_fault(codes::limit, pack,
                          {phrase("The pack unpacks to more than %1 MiB, which is the limit."),
                           {limits::pack_bytes / limits::mebibyte}});
    }
    return {};
}

Result<std::string> unpack(const ZipReader& archive, const ZipReader::Entry& entry, const std::string& pack) {
    auto bytes = archive.read(entry);
    return bytes ? Result<std::string>(std::move(*bytes)) : file_fault(codes::bad_pack, pack, bytes.error());
}

Result<Manifest> read_manifest(const ZipReader& archive, const std::string& pack) {
    const auto entry = std::ranges::find(archive.entries(), Manifest::file, &ZipReader::Entry::path);
    if (entry == archive.entries().end()) {
        return damaged(pack, phrase("The entry %1 is missing. Export the pack again."), Manifest::file);
    }
    return check_limits({*entry}, pack)
        .and_then([&] { return unpack(archive, *entry, pack); })
        .and_then([&](const std::string& text) { return Manifest::read(text, pack); });
}

Result<Snapshot> read_records(const ZipReader& archive, const Manifest& manifest, const std::string& pack) {
    auto awaited = manifest.entries;
    awaited.try_emplace(Project::key().file());
    std::vector<RecordPtr> records;
    Asset::Files art;
    for (const auto& entry : archive.entries()) {
        if (entry.path == Manifest::file) {
            continue;
        }
        const auto listed = awaited.extract(entry.path);
        const auto key = key_for_file(entry.path);
        if (listed.empty() || (key ? key->kind->recorded || id_fault(key->id) : !is_asset_path(entry.path))) {
            return damaged(pack, phrase("The entry %1 does not belong in this pack. Export it again."),
                           entry.path);
        }
        auto bytes = unpack(archive, entry, pack);
        if (!bytes) {
            return tl::unexpected(bytes.error());
        }
        if (sha256(*bytes) != listed.mapped()) {
            return damaged(
                pack,
                phrase(
                    "The entry %1 does not match its hash, so it was changed or damaged. Export the pack again."),
                entry.path);
        }
        if (!key) {
            art[entry.path] = std::move(*bytes);
        } else if (records.emplace_back(Record::read(*key, *bytes))->is_draft()) {
            return damaged(pack,
                           phrase("The entry %1 is a draft, which no pack holds. Export the pack again."),
                           entry.path);
        }
    }
    if (!awaited.empty()) {
        return damaged(pack, phrase("The entry %1 is missing. Export the pack again."),
                       awaited.begin()->first);
    }
    return Snapshot(std::move(records)).with_assets(assets_among(art));
}

/// All but the manifest. An asset that cannot be used stays out.
Entries entries_of(const Snapshot& content) {
    const auto shipped = content.without_drafts();
    Entries entries;
    for (const auto& record : shipped.all_records()) {
        entries[record->key().file()] = shipped_text(*record);
    }
    for (const auto& [path, asset] : used_assets(shipped)) {
        if (asset->data()) {
            entries.insert(asset->files().begin(), asset->files().end());
        }
    }
    return entries;
}

Manifest manifest_for(const Snapshot& content) {
    const auto& project = content.project()->as<Project>();
    return {.rules_version = rules_needed(content), .name = project.name, .version = project.version};
}

} // namespace

Result<PackBytes> write_pack(const Snapshot& content, const std::string& path) {
    auto manifest = manifest_for(content);
    auto entries = entries_of(content);
    std::vector<ZipReader::Entry> sizes;
    for (const auto& [file, text] : entries) {
        manifest.entries[file] = sha256(text);
        sizes.push_back({file, text.size()});
    }
    entries[std::string(Manifest::file)] = manifest.text();
    return check_limits(sizes, path).and_then([&] { return make_zip(entries); }).map([&](std::string bytes) {
        return PackBytes{std::move(manifest), std::move(bytes)};
    });
}

std::string shipped_text(const Record& record) {
    const auto is_left_out = [&record](const Field& field) {
        return field.for_the_team && record.written().find(field.key) != nullptr;
    };
    if (record.written().find(Record::schema_key) == nullptr &&
        std::ranges::none_of(record.table().fields, is_left_out)) {
        return record.plain_text();
    }
    auto fields = record.shared_fields();
    fields.erase(Record::schema_key);

    return record.with_fields(fields)->plain_text();
}

std::string pack_hash(const Snapshot& content) {
    Manifest manifest;
    for (const auto& [file, bytes] : entries_of(content)) {
        manifest.entries[file] = sha256(bytes);
    }
    return manifest.hash();
}

bool is_pack(const ByteSource& bytes) {
    const auto manifest = ZipReader::open(bytes, {}).and_then(
        [](const ZipReader& opened) { return read_manifest(opened, {}); });
    return manifest || std::ranges::count(manifest.error().findings, codes::newer_format, &Finding::code) > 0;
}

Result<Pack> read_pack(const ByteSource& bytes, const std::string& path) {
    const auto archive = ZipReader::open(bytes, path);
    // The manifest first: a newer format may have other limits and entries.
    const auto manifest =
        archive.and_then([&](const ZipReader& opened) { return read_manifest(opened, path); });
    if (!manifest) {
        return tl::unexpected(manifest.error());
    }
    auto content = check_limits(archive->entries(), path).and_then([&] {
        return read_records(*archive, *manifest, path);
    });
    if (!content) {
        return tl::unexpected(content.error());
    }
    if (const auto expected = manifest_for(*content);
        expected.name != manifest->name || expected.version != manifest->version) {
        return damaged(path, phrase("The name or version in %1 is not the project's. Export the pack again."),
                       Manifest::file);
    }
    return Pack{*manifest, std::move(*content)};
}

Result<Pack> load_pack(const ByteSource& bytes, int rules_version, const std::string& path) {
    auto pack = read_pack(bytes, path);
    if (!pack) {
        return pack;
    }
    if (pack->manifest.rules_version > rules_version) {
        return file_fault(
            codes::newer_format, path,
            {phrase(
                 "This pack needs rules version %1, and this version of Creel has %2. Use a newer version."),
             {pack->manifest.rules_version, rules_version}});
    }
    pack->content = under_rules(pack->content, pack->manifest.rules_version);
    Report report;
    check_structure(pack->content, report);
    if (auto findings = report.take(); any_blocks(findings)) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content,
                                      .message = {phrase("%1 has errors, and cannot be played."), {path}},
                                      .findings = std::move(findings)});
    }
    return pack;
}

} // namespace creel
