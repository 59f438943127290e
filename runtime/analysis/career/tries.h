#pragma once

#include "runtime/analysis/career/attempts.h"
#include "runtime/analysis/career/outfit.h"

namespace creel {

class Prover;

/// How far the planner goes for a goal. It takes the next step only when no goal is left that the last can
/// reach.
enum class Effort : std::uint8_t {
    /// With the usual tackle, and at fair odds.
    plain,
    /// With any tackle that can be paid for in what can be earned again.
    upgrades,
    scarce_upgrades,
    long_shots,
};

/// A step that is tried until it comes off, such as the casts for a quest.
struct RepeatedStep {
    /// The position of its first try among the inputs.
    std::size_t position = 0;
    RecordKey goal;
    /// "Earning 350 coins".
    Message words;
    /// How much it needs, and whether that counts successes and not coins or experience.
    double amount = 1;
    bool counts_successes = true;
    /// What one try brings on average.
    double yield = 0;
    /// The same for other content, given the angler at that position. Null if it cannot tell.
    std::function<double(const CareerStatus&, Prover&, CastOdds&)> yield_for;

    double tries() const { return amount / yield; }
    /// To two figures, since a part of it may come from a sample.
    std::int64_t rounded_tries() const;
};

/// Gets what an outfit needs.
class Supplier {
public:
    Supplier() = default;
    Supplier(const Supplier&) = delete;
    Supplier(Supplier&&) = delete;
    Supplier& operator=(const Supplier&) = delete;
    Supplier& operator=(Supplier&&) = delete;
    virtual ~Supplier() = default;

    virtual Available available(bool spends_scarce) = 0;
    /// Gains its gear, skill and level. If it cannot, it takes what stood in the way out of `available`.
    virtual bool obtain(const Outfit& outfit, Available& available) = 0;
    /// Sees to it that there is some.
    virtual Done stock(const std::string& bait) = 0;
    virtual Done earn_money(std::int64_t amount) = 0;
};

/// One place and time for a job, with an outfit.
struct Way {
    RecordPtr place;
    /// Null for a job that is no casting.
    RecordPtr spot;
    Occasion occasion;
    bool suits_any_time = true;
    Landing landing = Landing::instant;
    /// The pieces that it must be done with.
    std::vector<std::string> kept;
    Outfit outfit;
    /// What a try with the outfit would bring if skill never failed, and what it does bring.
    double bound = 1;
    double yield = 0;
};

/// What decides the odds of one try.
struct Circumstances {
    const Snapshot& content;
    Prover& prover;
    CastOdds& odds;
    std::string spot;
    Angler angler;
    bool bold = false;
    /// A yield need not be counted further.
    double enough = 0;
};

/// A step that luck or skill decides.
struct Job {
    Message words;
    /// How much is still missing.
    std::function<double()> left;
    bool counts_successes = true;
    std::vector<Way> ways;
    /// It outlives the planner, so it holds only ids.
    std::function<double(const Circumstances&)> yield;
    /// Before each try, and before the way there.
    std::function<Done()> prepare;
    std::function<Done(const Way&)> try_once;
    /// For when no try can succeed.
    Message hopeless;
};

/// Picks the place and the tackle for a job, and tries until it is done.
class Tries {
public:
    Tries(Traveller& traveller, Attempts& attempts, Prover& prover, Supplier& supplier);

    /// All that follows is for this goal.
    void aim_at(RecordKey goal, Effort effort);
    Effort effort() const { return effort_; }
    Outfitter& outfitter() { return outfitter_; }
    const std::vector<RepeatedStep>& repeated_steps() const { return repeated_steps_; }
    /// Notes a step, or refuses it if it is a longer shot than the effort allows.
    Done take_on(RepeatedStep repeated_step);

    Done carry_out(Job job);
    /// Prepares, goes there and puts on the outfit.
    Done get_ready(const Job& job, const Way& way);

private:
    double yield_of(const Job& job, const Way& way, const Outfit& outfit, double enough);
    /// The way with the best outfit that could be had, which is not yet obtained.
    Way improved(const Job& job, Way way, const Available& available);
    Done try_improved(const Job& job, Done failure);
    Done obtain_and_repeat(const Job& job, const Way& usual, Way better, Available& available);
    Done repeat(const Job& job, const Way& way);

    Traveller& traveller_;
    const Snapshot& content_;
    Attempts& attempts_;
    Prover& prover_;
    Supplier& supplier_;
    Outfitter outfitter_;
    /// The most tries that are no long shot.
    double limit_;
    RecordKey goal_;
    Effort effort_ = Effort::plain;
    /// While it gets better tackle, it does not look for better tackle to get that with.
    bool is_obtaining_ = false;
    std::vector<RepeatedStep> repeated_steps_;
};

} // namespace creel
