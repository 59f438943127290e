#include "editor/document/asset_renames.h"

#include "content/model/asset_uses.h"
#include "content/store/asset_folder.h"
#include "content/store/disk.h"

#include <algorithm>

namespace creel {

AssetRenames::AssetRenames(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::opened, this, [this] { renamed_.clear(); });
    connect(&document, &Document::content_changed, this, &AssetRenames::bring_back_files);
    connect(&document, &Document::saved, this, &AssetRenames::remove_unused_files);
}

Result<std::string> AssetRenames::rename(const AssetPtr& asset, std::string_view wanted) {
    const auto to = new_asset_path(document_.content(), *asset, wanted);
    if (!to) {
        return tl::unexpected(Failure{.message = to.error()});
    }
    const auto edit = redirect_asset(document_.content(), asset->path(), *to);
    const bool is_used_on_disk = used_assets(document_.folder()->content()).contains(asset->path());
    return copy_asset(document_.path(), *asset, *to)
        .and_then([&] {
            return edit.empty() && !is_used_on_disk ? remove_file(on_disk(asset->path())) : Result<>();
        })
        .map([&] {
            renamed_.push_back({asset, *to});
            document_.apply(edit);
            return *to;
        });
}

bool AssetRenames::is_leaving(const std::string& path) const {
    const auto& assets = document_.content().assets();
    const auto held = assets.find(path);
    // One that has been changed since is no longer a mere copy.
    const auto is_copy = [&](const Renamed& one) {
        return held != assets.end() && held->second->bytes() == one.asset->bytes();
    };
    const auto is_named = [&](const Renamed& one) { return one.asset->path() == path || one.to == path; };
    const auto lives_on = [&](const Renamed& one) {
        return one.asset->bytes() == held->second->bytes() && (is_used(one.to) || is_used(one.asset->path()));
    };
    return !is_used(path) &&
           std::ranges::any_of(renamed_, [&](const Renamed& one) { return is_named(one) && is_copy(one); }) &&
           std::ranges::any_of(renamed_, lives_on);
}

QString AssetRenames::on_disk(const std::string& path) const {
    return QDir(document_.path()).filePath(QString::fromStdString(path));
}

bool AssetRenames::is_used(const std::string& path) const {
    return std::ranges::count(asset_uses(document_.content()), path, &AssetUse::file) > 0;
}

void AssetRenames::bring_back_files() {
    for (const auto& [asset, to] : renamed_) {
        for (const auto& path : {asset->path(), to}) {
            if (is_used(path) && !QFile::exists(on_disk(path))) {
                // If it fails, the check reports the missing file.
                std::ignore = copy_asset(document_.path(), *asset, path);
            }
        }
    }
}

void AssetRenames::remove_unused_files() {
    for (const auto& [path, asset] : renamed_.empty() ? Assets() : document_.content().assets()) {
        if (is_leaving(path)) {
            // If it fails, an unused copy is left.
            std::ignore = remove_file(on_disk(path));
        }
    }
}

} // namespace creel
