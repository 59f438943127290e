#pragma once

#include "content/model/kinds/game_target.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/pipeline/balance/knobs.h"
#include "runtime/pipeline/checks/targets.h"

namespace creel {

/// Something that bots measure: casts at a spot, or the minutes of a career. A target's has bounds.
struct Figure {
    /// Where its target is written. No kind for a figure that is no target's.
    RecordKey owner;
    std::size_t index = 0;
    Target trial;
    /// Empty for a career's.
    std::string spot;
    GameTarget goal;

    bool is_of_career() const { return spot.empty(); }
    bool holds(double value) const { return creel::holds(trial, value); }
    /// `Win rate at Heron Bend (Average bot with Cane Rod)`.
    Message words(const Snapshot& content) const;
    /// The positions of those whose records can move it.
    std::vector<std::size_t> knobs_that_bear(const Snapshot& content, std::span<const Knob> knobs) const;
};

/// The spots' targets, and then the project's. Those with errors, and those of drafts, are left out.
std::vector<Figure> targets_of(const Snapshot& content);
/// The spots' alone, with those of drafts.
std::vector<Figure> spot_targets_of(const Snapshot& content);
/// The project's alone.
std::vector<Figure> game_targets_of(const Snapshot& content);

/// Measures figures of any content. Figures with the same careers share them.
class Gauge {
public:
    /// The prover must outlive it.
    explicit Gauge(Prover& prover) : prover_(prover) {}

    /// Why there is no estimate. It has no text if the work was cancelled.
    using Reading = tl::expected<Estimate, Message>;
    Reading measure(const Snapshot& content, const Figure& figure, const Progress& progress = {});

    /// How many casts it has asked for, in trials that the change of content touched and in careers.
    std::int64_t casts() const { return casts_; }

private:
    Reading measure_career(const Snapshot& content, const Figure& figure, const Progress& progress);

    Prover& prover_;
    std::int64_t casts_ = 0;
    Snapshot played_;
    /// Of `played_`, by the bot and the first seed.
    std::map<std::pair<BotSkill, int>, std::vector<CareerReport>> careers_;
};

} // namespace creel
