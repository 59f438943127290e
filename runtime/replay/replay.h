#pragma once

#include "content/model/findings/finding.h"
#include "content/model/kinds/playtest.h"
#include "runtime/core/run.h"

namespace creel {

/// Of all that can be played: drafts too, but no playtests, models or game id.
std::string content_hash(const Snapshot& content);

/// A cast as far as it went.
struct Moment {
    std::string spot;
    Angler angler;
    Recording recording;
};

/// What came of playing a playtest again.
struct Replay {
    /// The first thing that is not as it was recorded: `bad-replay`, `replay-input`, `replay-checksum` or
    /// `replay-outcome`.
    std::optional<Finding> difference;
    /// Checksums are compared only if both hold.
    bool same_content = false;
    bool same_rules = false;
    Expectation outcome;
    /// The last cast that it began, as far as that went.
    std::optional<Moment> last_cast;
    /// As far as it came, if it is a career's.
    std::optional<Career> career;
    /// As it was played this time.
    Run run;
    /// Where it first went otherwise than it was recorded, if it differs, and else its end: the input of
    /// `run`, and for a cast the position in its recording.
    std::size_t step = 0;
    int position = 0;
    /// The spots that it fished, the bosses that it fought, and the quests that it took or handed in.
    std::set<RecordKey> touched;
    /// The playtest's fields as today's content would have them. None if it cannot be played to its end.
    std::optional<Value> updated;
};

/// `hash` is the content's.
Replay replay(const Snapshot& content, const std::string& hash, const RecordPtr& playtest);

/// A playtest's fields for a run that was just played, or why it does not replay.
tl::expected<Value, Message> record_playtest(const Snapshot& content, const Run& run,
                                             const std::string& note);

/// "It was recorded on other content." Empty if nothing differs.
Message provenance_words(const Replay& replayed);

} // namespace creel
