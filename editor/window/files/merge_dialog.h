#pragma once

#include "content/model/edit/edit.h"

#include <QString>

#include <optional>

class QWidget;

namespace creel {

class Snapshot;

/// Where changes come from that have to be merged with the editor's content.
enum class ChangeSource : std::uint8_t { disk, autosave };

/// The edit that brings the changes in. It asks about each field that both sides changed, and gives none if
/// the designer would rather decide later.
std::optional<Edit> merge_asking(QWidget& parent, const Snapshot& content, const Edit& changes,
                                 ChangeSource source);

} // namespace creel
