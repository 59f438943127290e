#pragma once

#include "content/model/edit/merge.h"

namespace creel {

struct MergedFile {
    /// Where the sides conflict, it has both, between git's markers.
    std::string text;
    /// The fields that they conflict in. The empty path is a side that cannot be read.
    std::vector<Path> conflicts;
};

/// Three versions of one record's file. An empty `base` stands for a file that both sides added.
MergedFile merge_file(const RecordKey& key, std::string_view base, std::string_view ours,
                      std::string_view theirs);

} // namespace creel
