#pragma once

#include "content/store/pack_file.h"

namespace creel {

/// A pack as the player takes it: whole, for rules that this build has, and free of structural errors.
Result<Pack> load_pack(const QString& path);

struct LoadedContent {
    Snapshot content;
    Findings strays;
};

/// The records of a project folder or of a pack, for work that only reads. They may have errors.
Result<LoadedContent> load_content(const QString& path);

} // namespace creel
