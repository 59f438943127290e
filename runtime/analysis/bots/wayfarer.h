#pragma once

#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/core/career/standing.h"

namespace creel {

/// The hands of a career's bot: it takes inputs, and keeps the time and the milestones. It plans nothing.
class Wayfarer {
public:
    using Do = CareerInput::Type;

    Wayfarer(const Snapshot& content, BotSkill skill, std::uint32_t seed);

    const Snapshot& content() const { return content_; }
    const Career& career() const { return career_; }
    const Standing& standing() const { return standing_; }
    CareerReport& report() { return report_; }

    /// False if it is refused.
    bool attempt(Do type, const std::string& id = {}) { return take({type, id}); }
    /// True if it is there afterwards.
    bool go(const std::string& place) { return career_.place == place || attempt(Do::travel, place); }
    /// With the best that it owns for that spot, but for the lines of the pieces that are `asked` for.
    void dress_for(const Record& spot, const std::vector<std::string>& asked = {});
    /// Each loss to a boss teaches it to think a beat further ahead there.
    void cast(const RecordPtr& spot);

    /// The coins a minute that the spot has paid it. A spot that it has hardly tried seems the best.
    double pay_of(const std::string& spot) const;
    /// Since it last gained anything that lasts.
    int fruitless_casts() const { return report_.casts - last_gain_; }

private:
    struct Takings {
        int casts = 0;
        std::int64_t coins = 0;
        std::int64_t ticks = 0;
    };

    bool take(const CareerInput& input);
    void note(const CareerEvent& event);

    const Snapshot& content_;
    Talent talent_;
    Career career_;
    Standing standing_{content_, career_};
    CareerReport report_;
    std::map<std::string, Takings> takings_;
    int last_gain_ = 0;
    /// The last cast's spot and angler, less the fortune, and what the bot worked out for them.
    std::pair<RecordPtr, Angler> setting_;
    Bot::Memory memory_;
};

} // namespace creel
