#include "content/art/gather.h"

#include "content/art/bytes.h"
#include "content/art/font_check.h"
#include "content/art/gltf_description.h"
#include "content/art/gltf_triangles.h"
#include "content/art/picture_reader.h"
#include "content/art/sound_reader.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel {
namespace {

tl::expected<void, Message> gather_files(const std::string& path, const FetchFile& fetch, AssetSource source,
                                         Asset::Files& files) {
    auto room = limits::asset_bytes;
    auto own = fetch(path, room);
    if (!own) {
        return tl::unexpected(own.error());
    }
    room -= own->size();
    const auto& bytes_of_own = files[path] = std::move(*own);
    if (bytes_of_own.starts_with("version https://git-lfs")) {
        return tl::unexpected(Message(phrase("It is only a Git LFS pointer. Run git lfs pull.")));
    }
    if (asset_type(path) != AssetType::model) {
        return bytes_of_own.empty() ? tl::unexpected(Message(phrase("The file is empty. Export it again.")))
                                    : tl::expected<void, Message>();
    }
    const auto description = gltf::read_description(bytes_of_own);
    if (!description) {
        return tl::unexpected(description.error());
    }
    if (const auto& doubt = description->doubt; doubt && source == AssetSource::project) {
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

Message picture_words(PictureFault fault) {
    if (fault == PictureFault::too_large) {
        return {phrase("It is larger than %1 × %1 pixels, which is the limit."), {limits::picture_side}};
    }
    return fault == PictureFault::damaged ? phrase("The file is cut short or damaged. Export it again.")
                                          : phrase("It is not a PNG, a JPEG or a WebP.");
}

Asset::Reading read_asset(const Asset& asset, AssetSource source) {
    const auto type = asset_type(asset.path());
    if (type == AssetType::picture) {
        return read_picture(bytes_in(asset.bytes())).map_error(picture_words).map([](Image image) {
            return Asset::Data{.picture = std::make_shared<const Image>(std::move(image))};
        });
    }
    if (type == AssetType::sound) {
        return SoundReader::open(asset.bytes()).map([](const auto& reader) {
            return Asset::Data{.seconds = reader->seconds()};
        });
    }
    if (type == AssetType::font) {
        const auto fault = font_fault(asset.bytes());
        return fault ? Asset::Reading(tl::unexpect, *fault) : Asset::Data();
    }
    return gltf::read_model(asset, source).map([](ModelData model) {
        Asset::Data data{std::make_shared<const ModelData>(std::move(model))};
        std::ranges::transform(data.model->clips, std::back_inserter(data.clips), &ModelData::Clip::name);
        return data;
    });
}

} // namespace

AssetPtr gather_asset(const std::string& path, const FetchFile& fetch, AssetSource source) {
    Asset::Files files;
    const auto gathered = gather_files(path, fetch, source, files);
    return std::make_shared<const Asset>(path, std::move(files), [gathered, source](const Asset& asset) {
        return gathered.and_then([&] { return read_asset(asset, source); });
    });
}

void sort_for_gathering(std::vector<std::string>& paths) {
    std::erase_if(paths, [](const std::string& path) { return !asset_type(path); });
    std::ranges::sort(paths);
    std::ranges::stable_sort(paths, {}, [](const std::string& path) { return asset_type(path); });
}

Assets assets_among(const Asset::Files& files) {
    // Models that share a file each hold a copy of it.
    auto room = limits::pack_bytes;
    const auto fetch = [&](const std::string& path, std::size_t limit) -> tl::expected<std::string, Message> {
        const auto found = files.find(path);
        if (found == files.end()) {
            return tl::unexpected(Message(phrase("The file is missing.")));
        }
        if (found->second.size() > std::min(limit, room)) {
            return tl::unexpected(asset_too_large());
        }
        room -= found->second.size();
        return found->second;
    };
    std::vector<std::string> paths;
    std::ranges::transform(files, std::back_inserter(paths), &Asset::Files::value_type::first);
    sort_for_gathering(paths);
    Assets assets;
    for (const auto& path : paths) {
        assets[path] = gather_asset(path, fetch, AssetSource::pack);
    }
    return assets;
}

Message asset_too_large() {
    return {phrase("The limit is %1 MiB for an asset with its files, and %2 MiB for all assets."),
            {limits::asset_bytes / limits::mebibyte, limits::pack_bytes / limits::mebibyte}};
}

} // namespace creel
