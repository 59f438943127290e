#pragma once

#include "content/model/asset.h"

namespace creel {

/// Gives the bytes of a file of the project, or says why not. It need not read more than `limit` of them.
using FetchFile =
    std::function<tl::expected<std::string, Message>(const std::string& path, std::size_t limit)>;

/// A project's model is refused unless it is drawn as a viewer draws it. One that a pack has shipped can no
/// longer be mended, so it is drawn as well as it can be.
enum class AssetSource : std::uint8_t { project, pack };

/// Gathers an asset and, for a model, the buffers and images that it names, all within `assets/`. It never
/// fails: the asset's `data()` says what is wrong.
AssetPtr gather_asset(const std::string& path, const FetchFile& fetch,
                      AssetSource source = AssetSource::project);

/// Leaves only the assets' paths, with the models first: all share one limit, and a texture counts again as
/// a picture.
void sort_for_gathering(std::vector<std::string>& paths);

/// Every asset among the files of a pack.
Assets assets_among(const Asset::Files& files);

/// Why a `FetchFile` refuses a file past its limit.
Message asset_too_large();

} // namespace creel
