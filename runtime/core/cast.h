#pragma once

#include "runtime/core/cast_plan.h"
#include "runtime/core/dive/dive.h"
#include "runtime/core/duel/duel_progress.h"

namespace creel {

/// The newest rules that this core plays. Content carries the lowest that it needs, which `rules_needed`
/// gives.
inline constexpr int rules_version = 2;

struct Catch {
    /// A position in the plan's candidates.
    std::size_t candidate = 0;
    Decimal weight_lb;
    /// How its landing went; none until that is over.
    Ending ending = Ending::none;
    bool perfect = false;
    /// Of its tile fight, or the rounds of its duel.
    int beats = 0;
    /// What beating it in a duel paid, in xp and again in money, and the gear that it dropped, if any.
    int bounty = 0;
    std::string drop;

    bool operator==(const Catch&) const = default;
};

/// The whole state of one cast: hooking, then landing each fish, then the score.
struct Cast {
    std::uint32_t seed = 0;
    int tick = 0;
    Dive dive;
    /// When a float stops waiting, and what it then has on it.
    int bite_tick = 0;
    std::optional<Catch> biting;
    /// Of a dice or range cast, and how many of its steps have been shown.
    Rolls rolls;
    int steps_shown = 0;
    /// Filled when the hooking ends, and landed in this order.
    std::vector<Catch> hooked;
    /// The position in `hooked` of the fish that is being fought, or was last.
    std::size_t fought = 0;
    /// None until the first fight begins.
    std::optional<FightProgress> fight_progress;
    std::optional<DuelProgress> duel_progress;
    std::vector<Catch> landed;
    bool finished = false;
    std::int64_t score = 0;

    bool operator==(const Cast&) const = default;
};

Cast start_cast(const CastPlan& plan, std::uint32_t seed, MoveLog& log);

/// Why the input is not allowed now, if it is not.
std::optional<Message> refusal(const CastPlan& plan, const Cast& cast, const Input& input);

/// Applies an input, and appends what happened to the log. A refused input changes nothing.
tl::expected<void, Message> step(const CastPlan& plan, Cast& cast, const Input& input, MoveLog& log);

/// The same as so many ticks, up to the first that would be refused.
void wait(const CastPlan& plan, Cast& cast, int ticks, MoveLog& log);

/// The rules of the cast's fight. It must have one.
const FightSetup& current_fight(const CastPlan& plan, const Cast& cast);

/// The same for its duel.
const DuelSetup& current_duel(const CastPlan& plan, const Cast& cast);
/// How many steps a dice or range cast shows. It stops at the one after which nothing can bite.
int steps_of(const CastPlan& plan, const Rolls& rolls);
/// What a fish of the cast sells for.
int price_of(const CastPlan& plan, const Cast& cast, const Catch& caught);
/// Whether time stands still until the angler acts.
bool awaits_turn(const CastPlan& plan, const Cast& cast);

/// What has been hooked so far.
std::vector<Catch> hooked_fish(const Cast& cast);

/// Before the depth bonus.
std::int64_t points_of(const CastPlan& plan, std::span<const Catch> catches);

} // namespace creel
