#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// One place where a record names an asset, which need not exist.
struct AssetUse {
    RecordPtr record;
    Path path;
    AssetType type = AssetType::model;
    /// From the project's folder.
    std::string file;
};

std::vector<AssetUse> asset_uses(const RecordPtr& record);
/// By record.
const std::vector<AssetUse>& asset_uses(const Snapshot& content);

/// Those that records name, and that are there.
Assets used_assets(const Snapshot& content);

/// What a field names, if that is there, is of this type and can be used. Otherwise null.
AssetPtr usable_asset(const Snapshot& content, AssetType type, std::string_view named);

/// The path that an asset has after a rename, or why it cannot have it. `wanted` may leave out `assets/` and
/// the suffix.
tl::expected<std::string, Message> new_asset_path(const Snapshot& content, const Asset& asset,
                                                  std::string_view wanted);
/// Makes every use of one file name another.
Edit redirect_asset(const Snapshot& content, const std::string& from, const std::string& to);

} // namespace creel
