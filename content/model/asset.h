#pragma once

#include "content/model/findings/message.h"

#include <tl/expected.hpp>

#include <map>
#include <mutex>
#include <optional>

namespace creel {

struct Image;
struct ModelData;

enum class AssetType : std::uint8_t { model, picture, sound, font };

/// A file under `assets/` that a game can show or play, with any files that it names. It never changes.
class Asset {
public:
    /// What its type has. A sound and a font stay as their bytes.
    struct Data {
        std::shared_ptr<const ModelData> model;
        /// The names of a model's clips.
        std::vector<std::string> clips;
        std::shared_ptr<const Image> picture;
        /// Of a sound. It has no default, since `Reading` must be able to make a `Data` within this class.
        double seconds;
    };
    /// Bytes by path within the project.
    using Files = std::map<std::string, std::string>;
    using Reading = tl::expected<Data, Message>;

    static constexpr std::string_view folder = "assets";

    Asset(std::string path, Files files, std::function<Reading(const Asset&)> read);

    const std::string& path() const { return path_; }
    const Files& files() const { return files_; }
    /// Those of its own file. Empty if that could not be read.
    std::string_view bytes() const;
    /// In bytes, with the files that it names.
    std::size_t size() const;
    /// Differs when the files do. It is for caches, and is not stored.
    std::size_t fingerprint() const { return fingerprint_; }
    /// Worked out when it is first wanted, since a project may hold many assets that nothing uses.
    const Reading& data() const;

private:
    std::string path_;
    Files files_;
    std::size_t fingerprint_ = 0;
    std::function<Reading(const Asset&)> read_;
    mutable std::once_flag is_read_;
    mutable Reading data_;
};

using AssetPtr = std::shared_ptr<const Asset>;
/// By path.
using Assets = std::map<std::string, AssetPtr>;

/// `assets/pike.glb`, for a field that says so or says `pike.glb`.
std::string asset_path(std::string_view named);
/// Whether it stays within `assets/`, and could be a file's name on any system.
bool is_asset_path(std::string_view path);
/// By its suffix. None for any other file, and for one outside `assets/`.
std::optional<AssetType> asset_type(std::string_view path);
/// With their dots, in lower case.
std::vector<std::string_view> suffixes_of(AssetType type);

} // namespace creel
