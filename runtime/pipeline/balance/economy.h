#pragma once

#include "content/model/findings/finding.h"
#include "runtime/analysis/bots/simulate.h"

namespace creel {

/// A source that pays more than this many times its tier's median is dominant.
inline constexpr double dominant_times = 3;

/// What a spot, a rival or a repeatable quest pays for a minute of a person's time.
struct Income {
    RecordPtr source;
    /// The source's own.
    int tier = 1;
    double money = 0;
    double xp = 0;
};

/// By tier, and the richest first. Drafts and records with errors are left out. None if it was cancelled.
/// Each is played with the gear of `gear_tier`, or else of its own, at a duel level of the same number.
std::optional<std::vector<Income>> incomes_of(const Snapshot& content, BotSkill bot, Simulator& simulator,
                                              const Progress& progress, std::optional<int> gear_tier = {});

/// Of the sources of a tier that pay anything.
double median_money(std::span<const Income> incomes, int tier);

/// Reports `dominant-source`, in content that has a career. False if it was cancelled.
bool check_economy(const Snapshot& content, Simulator& simulator, const Progress& progress, Report& report);

} // namespace creel
