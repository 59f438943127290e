#pragma once

#include "content/model/asset.h"

namespace creel {

/// Gives the bytes of a file of the project, or says why not. It need not read more than `limit` of them.
using FetchFile =
    std::function<tl::expected<std::string, Message>(const std::string& path, std::size_t limit)>;

/// A project's model is refused unless it is drawn as a viewer draws it. One that a pack has shipped can no
/// longer be mended, so it is drawn as well as it can be.
enum class ModelSource : std::uint8_t { project, pack };

/// Gathers a glTF model and the buffers and images that it names, all within `assets/`. It never fails: the
/// asset's `data()` says what is wrong.
AssetPtr gather_model(const std::string& path, const FetchFile& fetch,
                      ModelSource source = ModelSource::project);

/// An asset for each model among the files of a pack.
Assets models_among(const Asset::Files& files);

/// Why a `FetchFile` refuses a file past its limit.
Message model_too_large();

} // namespace creel
