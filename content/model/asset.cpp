#include "content/model/asset.h"

#include <algorithm>

namespace creel {
namespace {

constexpr std::string_view assets_prefix = "assets/";

} // namespace

Asset::Asset(std::string path, Files files, std::function<Reading(const Asset&)> read)
    : path_(std::move(path)), files_(std::move(files)), read_(std::move(read)) {
    for (const auto& [file, bytes] : files_) {
        fingerprint_ = (fingerprint_ * 31) + std::hash<std::string>()(bytes);
    }
}

const Asset::Reading& Asset::data() const {
    std::call_once(is_read_, [this] { figure_ = read_(*this); });
    return figure_;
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

bool is_model_path(std::string_view path) {
    std::string suffix(path.substr(std::min(path.rfind('.'), path.size())));
    for (auto& letter : suffix) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return is_asset_path(path) && (suffix == ".glb" || suffix == ".gltf");
}

} // namespace creel
