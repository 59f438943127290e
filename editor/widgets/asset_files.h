#pragma once

#include "editor/document/document.h"

#include <QIcon>

namespace creel {

QIcon asset_icon(AssetType type);
QString asset_type_name(AssetType type);

/// Asks for files of one type, or of any, and copies them into `assets/`. Gives their new paths.
std::vector<std::string> add_assets(const Document& document, QWidget* parent, std::optional<AssetType> type);

} // namespace creel
