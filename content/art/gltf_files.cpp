#include "content/art/gltf_files.h"

#include "content/art/gltf_description.h"
#include "content/art/gltf_triangles.h"
#include "content/model/limits.h"

namespace creel {
namespace {

tl::expected<void, Message> gather_files(const std::string& path, const FetchFile& fetch, ModelSource source,
                                         Asset::Files& files) {
    auto room = limits::model_bytes;
    auto own = fetch(path, room);
    if (!own) {
        return tl::unexpected(own.error());
    }
    room -= own->size();
    const auto description = gltf::read_description(files[path] = std::move(*own));
    if (!description) {
        return tl::unexpected(description.error());
    }
    if (const auto& doubt = description->doubt; doubt && source == ModelSource::project) {
        return tl::unexpected(*doubt);
    }
    for (const auto& uri : description->named_uris()) {
        const auto file = gltf::path_beside(path, uri);
        if (!is_asset_path(file) || uri.starts_with('/')) {
            return tl::unexpected(
                Message(phrase("It names %1, which is not a file within assets/."), {in_quotes(uri)}));
        }
        if (files.contains(file)) {
            continue;
        }
        auto bytes = fetch(file, room);
        if (!bytes) {
            return tl::unexpected(Message(phrase("It needs %1. %2"), {in_quotes(file), bytes.error()}));
        }
        room -= bytes->size();
        files[file] = std::move(*bytes);
    }
    return {};
}

} // namespace

AssetPtr gather_model(const std::string& path, const FetchFile& fetch, ModelSource source) {
    Asset::Files files;
    const auto gathered = gather_files(path, fetch, source, files);
    return std::make_shared<const Asset>(path, std::move(files), [gathered, source](const Asset& asset) {
        return gathered.and_then([&] { return gltf::read_figure(asset, source); });
    });
}

Assets models_among(const Asset::Files& files) {
    // Models that share a file each hold a copy of it.
    auto room = limits::pack_bytes;
    const auto fetch = [&](const std::string& path, std::size_t limit) -> tl::expected<std::string, Message> {
        const auto found = files.find(path);
        if (found == files.end()) {
            return tl::unexpected(Message(phrase("The file is missing.")));
        }
        if (found->second.size() > std::min(limit, room)) {
            return tl::unexpected(model_too_large());
        }
        room -= found->second.size();
        return found->second;
    };
    Assets assets;
    for (const auto& [path, bytes] : files) {
        if (is_model_path(path)) {
            assets[path] = gather_model(path, fetch, ModelSource::pack);
        }
    }
    return assets;
}

Message model_too_large() {
    return {phrase("The limit is %1 MiB for a model with its files, and %2 MiB for all models."),
            {limits::model_bytes / limits::mebibyte, limits::pack_bytes / limits::mebibyte}};
}

} // namespace creel
