#include "runtime/analysis/mindless/players.h"

#include "runtime/analysis/mindless/whereabouts.h"

#include <algorithm>

namespace creel {
namespace {

/// Where random actions lead from a row, whatever the intent.
using Leads = std::vector<std::pair<std::uint32_t, double>>;

void find_leads(const Replies& replies, Leads& leads) {
    leads.clear();
    for (std::size_t intent = 0; intent < replies.intents.size(); ++intent) {
        const auto each = replies.chance(intent) /
                          static_cast<double>(std::ranges::count_if(replies.to(intent), &Reply::is_allowed));
        for (const auto& reply : replies.to(intent)) {
            if (reply.is_allowed() && reply.arrival != Row::none) {
                const auto known = std::ranges::find(leads, reply.arrival, &Leads::value_type::first);
                (known != leads.end() ? *known : leads.emplace_back(reply.arrival, 0)).second += each;
            }
        }
    }
}

/// Random play reaches every state, so it carries a whole row's staminas at once, as the solver does.
class RandomPlay {
public:
    explicit RandomPlay(ReplyTable& table)
        : table_(table), graph_(table.graph()), standing_(table.position_count()),
          arriving_(graph_.slot_count()),
          leads_(std::min<std::size_t>(graph_.rows().size() * graph_.levels().bands().size(), 1'000'000)) {
        standing_[table.number_of(table.start())] = 1;
    }

    /// The chance that this beat lands the fish.
    double play_beat(int beat) {
        for (std::uint32_t row = 0; row < graph_.rows_within(beat); ++row) {
            graph_.for_each_band(graph_.rows()[row].standing,
                                 [&](std::size_t band, Levels levels) { leave(row, band, levels); });
        }
        double landed = 0;
        for (const auto& arrival : graph_.arrivals()) {
            const auto& after = graph_.after(arrival);
            const auto standing = graph_.rows()[arrival.row].standing;
            for (std::size_t level = arrival.levels.low; level <= arrival.levels.high; ++level) {
                const auto chance = std::exchange(arriving_[arrival.slot_base + level], 0);
                if (after[level] == StaminaLevels::landed) {
                    landed += chance;
                } else if (standing.contains(after[level])) {
                    standing_[table_.number_of({arrival.row, after[level]})] += chance;
                }
            }
        }
        return landed;
    }

private:
    void leave(std::uint32_t row, std::size_t band, Levels levels) {
        const auto from = std::span(standing_).subspan(table_.number_of({row, levels.low}), levels.size());
        if (std::ranges::all_of(from, [](double chance) { return chance == 0; })) {
            return;
        }
        const auto place = (row * graph_.levels().bands().size()) + band;
        auto& leads = place < leads_.size() ? leads_[place] : scratch_;
        if (leads.empty() || &leads == &scratch_) {
            find_leads(table_.at({row, levels.low}), leads);
        }
        for (const auto& [arrival, chance] : leads) {
            const auto to = std::span(arriving_).subspan(graph_.arrivals()[arrival].slot_base + levels.low);
            for (std::size_t index = 0; index < from.size(); ++index) {
                to[index] += chance * from[index];
            }
        }
        std::ranges::fill(from, 0);
    }

    ReplyTable& table_;
    const StateGraph& graph_;
    /// By position, and by slot.
    std::vector<double> standing_;
    std::vector<double> arriving_;
    /// By row and band, for as many as there is room for.
    std::vector<Leads> leads_;
    Leads scratch_;
};

} // namespace

void greedy_choices(const ReplyTable& table, Position from, std::span<const Reply> replies,
                    std::vector<std::size_t>& chosen) {
    const auto dislike = [&](const Reply& reply) {
        if (reply.arrival == Row::none) {
            return UINT64_MAX;
        }
        const std::uint64_t level = table.after(from, reply.arrival).level;
        return level == StaminaLevels::landed ? 0 : (level << 32U) | reply.worry;
    };
    chosen = {0};
    auto least = dislike(replies.front());
    for (std::size_t action = 1; action < replies.size(); ++action) {
        const auto own = replies[action].is_allowed() ? dislike(replies[action]) : UINT64_MAX;
        if (own < least) {
            least = own;
            chosen = {action};
        } else if (own == least && chosen.front() != 0) {
            chosen.push_back(action);
        }
    }
}

std::optional<double> greedy_chance(ReplyTable& table, const Progress& progress) {
    const auto beats = static_cast<std::size_t>(table.graph().fight().max_beats);
    Whereabouts next(table);
    next.add(table.start(), 1);
    std::vector<std::size_t> chosen;
    double won = 0;
    const auto follow = [&](Position from, const Reply& reply, double chance, bool is_last_beat) {
        if (reply.arrival == Row::none) {
            return;
        }
        if (const auto to = table.after(from, reply.arrival); to.level == StaminaLevels::landed) {
            won += chance;
        } else if (!is_last_beat) {
            next.add(to, chance);
        }
    };
    for (std::size_t beat = 0; beat < beats; ++beat) {
        if (!proceed(progress, beat, beats)) {
            return std::nullopt;
        }
        for (const auto& [from, chance] : next.take()) {
            const auto& replies = table.at(from);
            for (std::size_t intent = 0; intent < replies.intents.size(); ++intent) {
                greedy_choices(table, from, replies.to(intent), chosen);
                for (const auto action : chosen) {
                    follow(from, replies.to(intent)[action],
                           chance * replies.chance(intent) / static_cast<double>(chosen.size()),
                           beat + 1 == beats);
                }
            }
        }
    }
    return std::min(won, 1.0);
}

std::optional<double> random_chance(ReplyTable& table, const Progress& progress) {
    const auto beats = table.graph().fight().max_beats;
    RandomPlay play(table);
    double won = 0;
    for (int beat = 0; beat < beats; ++beat) {
        if (!proceed(progress, static_cast<std::size_t>(beat), static_cast<std::size_t>(beats))) {
            return std::nullopt;
        }
        won += play.play_beat(beat);
    }
    return std::min(won, 1.0);
}

} // namespace creel
