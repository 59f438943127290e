#pragma once

#include "runtime/analysis/odds/occasions.h"
#include "runtime/core/career/step.h"

namespace creel {

/// Why a play got no further with something.
struct Stop {
    /// What the planner found, if it can tell more than the refusal does.
    std::optional<Message> cause;
    /// The input that was refused, with the rules' own words.
    std::optional<Message> refusal;

    Message words() const;
};

using Done = tl::expected<void, Stop>;

inline tl::unexpected<Stop> stop(Message cause) {
    return tl::unexpected(Stop{std::move(cause)});
}

/// A place, a boss or a quest, and how many inputs had been taken when it was reached.
struct Arrival {
    RecordKey goal;
    std::size_t after = 0;
};

/// The goals that these events reach, which may not be for the first time.
std::vector<RecordKey> goals_in(const CareerLog& log);

/// A new game that is played through the core's own `step`, with a record of its inputs. It knows the way
/// about and how to pass time, but has no aim.
class Traveller {
public:
    using Do = CareerInput::Type;
    /// Told of each input that was taken. Returning false cancels the play.
    using Listener = std::function<bool(const CareerInput&, const CareerLog&)>;

    /// The content must outlive it.
    Traveller(const Snapshot& content, std::uint32_t seed, Listener listener = {});
    Traveller(const Traveller&) = delete;
    Traveller(Traveller&&) = delete;
    Traveller& operator=(const Traveller&) = delete;
    Traveller& operator=(Traveller&&) = delete;
    ~Traveller() = default;

    const Snapshot& content() const { return content_; }
    const Career& career() const { return career_; }
    const CareerStatus& status() const { return status_; }
    const std::vector<CareerInput>& inputs() const { return inputs_; }
    /// In order, once each.
    const std::vector<Arrival>& arrivals() const { return arrivals_; }
    bool has_reached(const RecordKey& goal) const { return reached_.contains(goal); }
    /// In the order in which it came by them.
    const std::vector<RecordPtr>& gear_owned() const { return gear_owned_; }
    bool is_cancelled() const { return is_cancelled_; }

    Done take(const CareerInput& input);
    Done take(Do type, const std::string& id = {}) { return take(CareerInput{type, id}); }
    /// A failure to get ready for this input, with what the rules say to it now.
    tl::unexpected<Stop> refused(const CareerInput& input, Stop reason = {}) const;

    /// On arrival it hands in the quests that are complete, and accepts the new ones.
    Done go(const RecordPtr& place);
    /// Goes there, and passes time until the spot's fish bite as they do on that occasion. It never finds
    /// that time if nothing moves the clock.
    Done go(const RecordPtr& place, const Record& spot, const Occasion& occasion);
    Occasion now() const { return {status_.is_night(), status_.when()}; }
    /// Goes to the nearest place that `fits`, and takes the input there.
    Done take_at(const std::function<bool(const Place&)>& fits, const CareerInput& input);

    /// The nearest of the places that it has been to which `fits`. Null if there is none.
    RecordPtr nearest(const std::function<bool(const Record&)>& fits) const;
    /// The nearest of them that lists or sells the record.
    RecordPtr place_with(const Kind& kind, const std::string& id) const;

private:
    void note(const CareerLog& log);
    /// Inputs after which it is back here at a minute that `fits`, or none. It looks until `last_minute` at
    /// least.
    std::vector<CareerInput> waiting_for(const std::function<bool(std::int64_t)>& fits,
                                         std::int64_t last_minute) const;
    Done wait_for(const std::function<bool(std::int64_t)>& fits, std::int64_t last_minute);

    const Snapshot& content_;
    Listener listener_;
    Career career_;
    CareerStatus status_{content_, career_};
    std::vector<CareerInput> inputs_;
    std::vector<Arrival> arrivals_;
    std::set<RecordKey> reached_;
    std::vector<RecordPtr> gear_owned_;
    bool is_cancelled_ = false;
};

} // namespace creel
