#pragma once

#include "content/model/kinds/target.h"
#include "content/model/snapshot.h"
#include "content/model/support/progress.h"
#include "runtime/core/run.h"

namespace creel {

struct Milestone {
    enum class Type : std::uint8_t { tier, rod, quest, boss };

    Type type = Type::tier;
    /// A record's id, or the tier's number.
    std::string id;
    int casts = 0;
    /// Of a person's time.
    double minutes = 0;
};

struct CareerReport {
    bool finished = false;
    int casts = 0;
    double minutes = 0;
    std::vector<Milestone> milestones;
    /// Where it stopped, and what it was after, unless it finished.
    std::optional<Message> stuck;
    Run run;
};

/// A bot plays a new game until every boss is caught or, without bosses, every quest is done. The content
/// must be as `career_content` gives it, and free of structural errors. None if it was cancelled.
std::optional<CareerReport> play_career(const Snapshot& content, BotSkill skill, std::uint32_t seed,
                                        const Progress& progress = {});

/// `Tier 2`, or the record's name.
Message milestone_words(const Snapshot& content, const Milestone& milestone);

} // namespace creel
