#pragma once

#include "content/model/findings/message.h"

#include <tl/expected.hpp>

#include <array>
#include <map>
#include <mutex>
#include <optional>

namespace creel {

/// A 3D model as plain triangles, in its own axes and units.
struct ModelData {
    struct Corner {
        std::array<float, 3> position{};
        /// All zero where the model has none.
        std::array<float, 3> normal{};
        /// sRGB, from 0 to 1. It multiplies the texture's.
        std::array<float, 3> colour{1, 1, 1};
        std::array<float, 2> uv{};
    };
    struct Triangle {
        std::array<Corner, 3> corners;
        std::optional<std::size_t> texture;
    };
    struct Texture {
        int width = 0;
        int height = 0;
        std::vector<std::uint8_t> rgba;
    };

    std::vector<Triangle> triangles;
    std::vector<Texture> textures;
};

/// A model under `assets/`, with the files that it names. It never changes.
class Asset {
public:
    /// Bytes by path within the project.
    using Files = std::map<std::string, std::string>;
    using Reading = tl::expected<ModelData, Message>;

    static constexpr std::string_view folder = "assets";

    Asset(std::string path, Files files, std::function<Reading(const Asset&)> read);

    const std::string& path() const { return path_; }
    const Files& files() const { return files_; }
    /// Differs when the files do. It is for caches, and is not stored.
    std::size_t fingerprint() const { return fingerprint_; }
    /// Worked out when it is first wanted, since a project may hold many models that no fish uses.
    const Reading& data() const;

private:
    std::string path_;
    Files files_;
    std::size_t fingerprint_ = 0;
    std::function<Reading(const Asset&)> read_;
    mutable std::once_flag is_read_;
    mutable Reading figure_;
};

using AssetPtr = std::shared_ptr<const Asset>;
/// By path.
using Assets = std::map<std::string, AssetPtr>;

/// `assets/pike.glb`, for a field that says so or says `pike.glb`.
std::string asset_path(std::string_view named);
/// Whether it stays within `assets/`, and could be a file's name on any system.
bool is_asset_path(std::string_view path);
bool is_model_path(std::string_view path);

} // namespace creel
