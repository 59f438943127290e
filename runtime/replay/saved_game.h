#pragma once

#include "content/model/findings/failure.h"
#include "runtime/core/career/career.h"
#include "runtime/core/playthrough.h"

namespace creel {

/// The newest format of saved games that this build reads, and the one that it writes.
inline constexpr int save_format = 1;
inline constexpr auto saved_game_suffix = ".creelsave";

/// A cast that was under way. The career knows nothing of it until it ends.
struct SavedCast {
    std::string spot;
    /// Without its seed, which is the career's next.
    Recording recording;
    /// Of its move log. It tells whether a later pack still plays the recording alike.
    std::string checksum;

    static SavedCast of(const Playthrough& cast);

    bool operator==(const SavedCast&) const = default;
};

struct SavedGame {
    Career career;
    /// The `game_id` of the game that saved it. An early save has none.
    std::string game;
    std::optional<SavedCast> cast;

    bool operator==(const SavedGame&) const = default;
};

/// What a game's save is called, by its `game_id`. Unreleased content gets a save of its own.
std::string save_name(const std::string& game, bool is_live);

std::string saved_game_text(const SavedGame& saved);

/// The game as it was saved: `adapt` fits its career to the content. `file` is only named in a failure.
Result<SavedGame> read_saved_game(std::string_view text, const std::string& file);

/// The refusal of a file that is past `limits::save_bytes`.
tl::unexpected<Failure> save_too_large(const std::string& file);

/// Why a file was refused, in the words of its first finding if it has one.
Message first_words(const Failure& failure);

/// The cast as it can go on in this content, which the career must fit: where it was if that plays alike, and
/// otherwise from its start. None if it cannot be made any more.
std::optional<SavedCast> resumed_cast(const Snapshot& content, const Career& career, const SavedCast& cast);

} // namespace creel
