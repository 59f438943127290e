#pragma once

#include "content/model/findings/failure.h"

#include <QDir>

namespace creel {

struct RecordFiles {
    /// By kind and then by id, without `project.json`.
    std::vector<RecordKey> keys;
    /// What looks like content, but is not read as such.
    Findings strays;
};

Result<RecordFiles> list_record_files(const QDir& project);

} // namespace creel
