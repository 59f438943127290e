#pragma once

#include "content/model/former_ids.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/replay.h"

namespace creel {

/// Plays a run a line at a time, and writes down what comes of each. Renames are followed.
class ReplayRunner {
public:
    /// It takes only the run's start. The content must outlive it.
    ReplayRunner(const Snapshot& content, const Run& start);

    /// Timed lines are for a cast that is open, and the others for when none is.
    tl::expected<void, Message> take(const InputLine& line);

    bool is_in_a_cast() const { return cast_.has_value(); }
    bool has_cast_ended() const { return cast_ && cast_->cast().finished; }
    /// One of each for each line that was taken.
    const std::vector<std::string>& lines() const { return lines_; }
    const std::vector<std::string>& checksums() const { return checksums_; }
    /// Its quests and its gear are those that the run has added.
    Expectation outcome() const;
    const std::optional<Career>& career() const { return career_; }
    /// The open cast, or else the last.
    const std::optional<Moment>& moment() const { return moment_; }

    /// With the open cast as far as it has come.
    Run run() const;
    std::size_t steps_begun() const { return run_.inputs.size() + (cast_ ? 1 : 0); }
    const FormerIds& renames() const { return renames_; }
    const std::set<RecordKey>& touched() const { return touched_; }

private:
    tl::expected<void, Message> open_cast(const std::string& spot_id);
    tl::expected<void, Message> take_errand(const CareerInput& input);
    tl::expected<void, Message> close_cast(Playthrough& cast);
    void write_down(const InputLine& line, std::uint64_t cast_checksum);

    const Snapshot& content_;
    FormerIds renames_;
    Angler angler_;
    std::uint32_t seed_;
    std::optional<Career> career_;
    std::optional<Playthrough> cast_;
    std::optional<Moment> moment_;
    std::vector<std::string> lines_;
    std::vector<std::string> checksums_;
    Expectation outcome_;
    Run run_;
    std::set<RecordKey> touched_;
};

} // namespace creel
