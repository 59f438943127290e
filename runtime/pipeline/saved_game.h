#pragma once

#include "content/store/failure.h"
#include "runtime/core/career/career.h"

namespace creel {

/// The newest format of saved games that this build reads, and the one that it writes.
inline constexpr int save_format = 1;

std::string saved_game_text(const Career& career);

/// The career as it was saved: `adapt` fits it to the content. `file` is only named in a failure.
Result<Career> read_saved_game(std::string_view text, const QString& file);

} // namespace creel
