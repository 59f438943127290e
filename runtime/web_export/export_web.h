#pragma once

#include "runtime/pipeline/export.h"

namespace creel {

enum class WebForm : std::uint8_t { folder, zip, page };

/// By its suffix: `.zip`, `.html` or `.htm`, and otherwise a folder.
WebForm web_form_of(const QString& path);

/// Runs every check, and then writes the game with the web player. It writes all of a folder's files or none,
/// and leaves its other files alone.
Result<Exported> export_web(const Snapshot& content, const QString& path, const ExportOptions& options = {},
                            const Progress& progress = {});

} // namespace creel
