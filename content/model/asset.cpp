#include "content/model/asset.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

constexpr std::string_view assets_prefix = "assets/";

constexpr auto asset_suffixes =
    std::to_array<std::pair<std::string_view, AssetType>>({{".glb", AssetType::model},
                                                           {".gltf", AssetType::model},
                                                           {".png", AssetType::picture},
                                                           {".jpg", AssetType::picture},
                                                           {".jpeg", AssetType::picture},
                                                           {".webp", AssetType::picture},
                                                           {".ogg", AssetType::sound},
                                                           {".wav", AssetType::sound},
                                                           {".ttf", AssetType::font},
                                                           {".otf", AssetType::font}});

} // namespace

Asset::Asset(std::string path, Files files, std::function<Reading(const Asset&)> read)
    : path_(std::move(path)), files_(std::move(files)), read_(std::move(read)) {
    for (const auto& [file, held] : files_) {
        fingerprint_ = (fingerprint_ * 31) + std::hash<std::string>()(held);
    }
}

std::string_view Asset::bytes() const {
    const auto own = files_.find(path_);
    return own != files_.end() ? own->second : std::string_view();
}

std::size_t Asset::size() const {
    std::size_t sum = 0;
    for (const auto& [file, held] : files_) {
        sum += held.size();
    }
    return sum;
}

const Asset::Reading& Asset::data() const {
    std::call_once(is_read_, [this] { data_ = read_(*this); });
    return data_;
}

std::string asset_path(std::string_view named) {
    return std::string(named.starts_with(assets_prefix) ? "" : assets_prefix).append(named);
}

bool is_asset_path(std::string_view path) {
    const auto is_unfit = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || letter == '\\' || letter == ':';
    };
    const auto has = [path](std::string_view part) { return path.find(part) != std::string_view::npos; };
    return path.starts_with(assets_prefix) && !path.ends_with('/') && !has("//") && !has("/.") &&
           std::ranges::none_of(path, is_unfit);
}

std::optional<AssetType> asset_type(std::string_view path) {
    std::string suffix(path.substr(std::min(path.rfind('.'), path.size())));
    for (auto& letter : suffix) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    for (const auto& [known, type] : asset_suffixes) {
        if (known == suffix && is_asset_path(path)) {
            return type;
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> suffixes_of(AssetType type) {
    std::vector<std::string_view> suffixes;
    for (const auto& [suffix, its_type] : asset_suffixes) {
        if (its_type == type) {
            suffixes.push_back(suffix);
        }
    }
    return suffixes;
}

} // namespace creel
