#pragma once

#include "content/model/kinds/target.h"
#include "runtime/core/playthrough.h"

namespace creel {

/// Raised whenever a bot would play the same cast otherwise.
inline constexpr int bots_version = 2;

/// What sets one bot apart from another.
struct SkillProfile {
    /// The mean time from seeing something to acting on it.
    int reaction_ms = 0;
    /// Of a hundred decisions, how many are slips.
    int slips = 0;
    /// How far ahead it thinks, in a tile fight and in a dive.
    int beats_ahead = 0;
    int feet_ahead = 0;
    /// It takes up a duel if it would last this many hundredths of the turns that it needs.
    int nerve = 0;

    static constexpr SkillProfile of(BotSkill skill) {
        constexpr std::array profiles{SkillProfile{900, 25, 1, 7, 0}, SkillProfile{650, 10, 3, 11, 70},
                                      SkillProfile{350, 2, 8, 16, 60}};
        return profiles.at(static_cast<std::size_t>(skill));
    }
};

/// The candidates that a bot is after: it steers for them, and flees from none. With none, it takes what
/// pays.
using Sought = std::set<std::size_t>;

/// A bot's hold on one cast. It acts only through the inputs that a person has.
class BotControls {
public:
    /// `recording` may be null.
    BotControls(const CastPlan& plan, std::uint32_t seed, MoveLog& log, Recording* recording,
                const Sought& sought)
        : plan_(plan), sought_(sought), log_(log), recording_(recording), cast_(start_cast(plan, seed, log)),
          whim_(~seed) {}

    const CastPlan& plan() const { return plan_; }
    const Sought& sought() const { return sought_; }
    const Cast& cast() const { return cast_; }
    Cast take_cast() && { return std::move(cast_); }

    /// False if it is refused.
    bool apply(const Input& input) {
        const bool is_taken = step(plan_, cast_, input, log_).has_value();
        if (is_taken && recording_ != nullptr) {
            recording_->inputs.push_back({cast_.tick, input});
        }
        return is_taken;
    }
    void wait(int ticks) { creel::wait(plan_, cast_, ticks, log_); }

    /// The bot's own chance, which tells it nothing of the cast's.
    Random& whim() { return whim_; }
    bool slips(const SkillProfile& profile) { return whim_.below(100) < profile.slips; }

private:
    const CastPlan& plan_;
    const Sought& sought_;
    MoveLog& log_;
    Recording* recording_;
    Cast cast_;
    Random whim_;
};

// One file each.

/// Steers until the hook has surfaced.
void dive_as(const SkillProfile& profile, BotControls& controls);
/// The angler's move in a duel that awaits one.
Move duel_move(const SkillProfile& profile, BotControls& controls, const DuelProgress& duel_progress);

} // namespace creel
