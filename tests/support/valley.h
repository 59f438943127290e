#pragma once

#include "content/model/kinds/target.h"
#include "runtime/core/career/status.h"
#include "runtime/core/career/step.h"
#include "tests/support/fixtures.h"

namespace creel::test {

/// A career with no findings, round the mill pond. Roads join `places/camp`, `town` and `falls` in a row.
///
/// - The camp has `spots/brook`, whose `fish/dace` is landed at once and sells for 5; `spots/mill_pond`;
///   `quests/errand`, two dace for a quest point; and `bait_tables/larder`, with the boss's bait.
/// - The town has a bed and a trainer, and sells `baits/worm`, `gear/stakes` for that point, and
///   `gear/ash_rod` for 20 coins to whoever has mastered `gear/cane`.
/// - The falls open in tier 2.
///
/// `changes` replace its files.
Files valley(const Files& changes = {});

/// A career that is played through its inputs.
struct Played {
    explicit Played(Snapshot played_content, std::uint32_t seed = 1);
    explicit Played(const Files& files) : Played(content_of(files)) {}

    CareerStatus status() const { return {content, career}; }
    /// The words of the refusal, or else nothing. Throws if a refusal changes the career.
    QString attempt(const CareerInput& input);
    QString attempt(CareerInput::Type type, const std::string& id = {}) { return attempt({type, id}); }
    /// Throws if it is refused.
    void must(const CareerInput& input);
    void must(CareerInput::Type type, const std::string& id = {}) { must({type, id}); }
    /// Plays a cast to its end. Bosses meet the solver's best play, and other fish a yank toward the angler
    /// whenever one is allowed.
    void fish(const std::string& spot, int casts = 1);
    int logged(CareerEvent::Type type) const;

    /// If it is set, it plays all but the bosses.
    std::optional<BotSkill> bot;
    Snapshot content;
    CareerLog log;
    Career career;
    /// Those that were allowed.
    std::vector<CareerInput> inputs;
};

} // namespace creel::test
