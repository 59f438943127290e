#pragma once

#include "content/model/kinds/target.h"
#include "content/model/snapshot.h"
#include "content/model/support/progress.h"
#include "runtime/core/run.h"

namespace creel {

class Prover;

/// What it takes a person to read a screen and press a button.
inline constexpr double minutes_an_input = 4.0 / 60;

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
    struct Flow {
        std::int64_t earned = 0;
        std::int64_t spent = 0;
    };
    /// Casts at one spot, one after the other.
    struct Stint {
        std::string spot;
        /// When the first began.
        double minutes = 0;
        int casts = 0;
    };

    bool finished = false;
    int casts = 0;
    double minutes = 0;
    std::vector<Milestone> milestones;
    /// When each piece was first owned.
    std::map<std::string, double> gear_minutes;
    /// By what the bot was doing.
    std::map<CareerInput::Type, Flow> money;
    std::vector<Stint> stints;
    /// Where it stopped, and what it was after, unless it finished.
    std::optional<Message> stuck;
    Run run;
};

/// Plays new games until every boss is caught or, without bosses, every quest is done. Each function gives
/// none if it was cancelled.
class CareerBot {
public:
    /// Works out the way that every career takes. The content must be as `career_content` gives it, and free
    /// of structural errors. The prover must outlive the bot.
    static std::optional<CareerBot> prepare(const Snapshot& content, BotSkill skill, Prover& prover,
                                            const Progress& progress = {});

    std::optional<CareerReport> play(std::uint32_t seed, const Progress& progress = {}) const;
    /// With seeds that count up, on every core. The reports leave out their runs.
    std::optional<std::vector<CareerReport>> play_many(std::uint32_t first_seed, std::size_t count,
                                                       const Progress& progress = {}) const;

private:
    struct Plan;

    std::shared_ptr<const Plan> plan_;
};

/// One career, by a bot of its own.
std::optional<CareerReport> play_career(const Snapshot& content, BotSkill skill, std::uint32_t seed,
                                        const Progress& progress = {});

/// `Tier 2`, or the record's name.
Message milestone_words(const Snapshot& content, const Milestone& milestone);

} // namespace creel
