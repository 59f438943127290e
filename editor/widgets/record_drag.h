#pragma once

#include "content/model/snapshot.h"

#include <memory>

class QMimeData;

namespace creel {

/// What a drag of records within the editor carries.
std::unique_ptr<QMimeData> dragged_records(std::span<const RecordKey> keys);
/// Those that the content has. None for any other drag.
std::vector<RecordKey> records_dragged_in(const QMimeData& drag, const Snapshot& content);

} // namespace creel
