#include "runtime/analysis/mindless/mindless.h"

#include "runtime/analysis/mindless/players.h"

#include <algorithm>

namespace creel {
namespace {

/// The keys that a player presses for it.
Message::Argument keys_of(const Action& action) {
    const auto key = [](Yank kind) { return std::to_string(static_cast<int>(kind) + 1); };
    switch (action.type) {
    case Action::Type::yank:
        return key(action.first);
    case Action::Type::combo:
        return key(Yank::combo) + '+' + key(action.first) + '+' + key(action.second);
    case Action::Type::block:
        return block_point_name(action.point);
    case Action::Type::wait:
        break;
    }
    return phrase("nothing");
}

Message routine_words(const Routine& routine) {
    if (routine.repeated) {
        return {phrase("Pressing %1, then %2, and then %3 over and over"),
                {keys_of(routine.first), keys_of(routine.second), keys_of(*routine.repeated)}};
    }
    if (routine.first != routine.second) {
        return {phrase("Pressing %1 and %2 in turn"), {keys_of(routine.first), keys_of(routine.second)}};
    }
    return routine.first == Action::wait()
               ? Message(phrase("Pressing nothing at all"))
               : Message(phrase("Pressing %1 over and over"), {keys_of(routine.first)});
}

class MindlessPlay {
public:
    MindlessPlay(ReplyTable& table, MindlessPlayer player, const Routine& routine)
        : table_(table), player_(player), routine_(routine) {}

    /// Fills the line, and tells whether it is a win.
    bool play(Line& line) {
        const auto& graph = table_.graph();
        auto state = FightState::start_of(graph.fight());
        auto position = table_.start();
        line.clear();
        for (int beat = 0; beat < graph.fight().max_beats; ++beat) {
            const auto& replies = table_.at(position);
            const auto intent = *random_.draw(replies.intents);
            const auto to = replies.to(
                static_cast<std::size_t>(std::ranges::find(replies.intents, intent, &Outcome<Step>::result) -
                                         replies.intents.begin()));
            const auto action = choose(position, to, beat);
            auto played = resolve(graph.fight(), state, intent, graph.actions()[action]);
            state = line.emplace_back(Turn{intent, graph.actions()[action], std::move(played.state)}).after;
            if (played.ending != Ending::none) {
                return played.ending == Ending::landed;
            }
            position = table_.after(position, to[action].arrival);
        }
        return false;
    }

private:
    std::size_t choose(Position from, std::span<const Reply> replies, int beat) {
        std::vector<std::size_t> choices;
        for (std::size_t action = 0; action < replies.size(); ++action) {
            if (replies[action].is_allowed() &&
                (player_ == MindlessPlayer::random ||
                 table_.graph().actions()[action] == routine_.in_beat(beat))) {
                choices.push_back(action);
            }
        }
        if (player_ == MindlessPlayer::greedy) {
            greedy_choices(table_, from, replies, choices);
        }
        return choices.empty() ? 0 : choices[static_cast<std::size_t>(random_.below(std::ssize(choices)))];
    }

    ReplyTable& table_;
    MindlessPlayer player_;
    Routine routine_;
    Random random_{1};
};

} // namespace

std::optional<Mindless> Mindless::of(ReplyTable& table, const Progress& progress) {
    const auto best = best_routine(table, part_of(progress, 0, 1, 3));
    const auto greedy = best ? greedy_chance(table, part_of(progress, 1, 2, 3)) : std::nullopt;
    const auto random = greedy ? random_chance(table, part_of(progress, 2, 3, 3)) : std::nullopt;
    if (!best || !greedy || !random) {
        return std::nullopt;
    }
    return Mindless{{best->chance, *greedy, *random}, best->routine};
}

MindlessPlayer Mindless::best() const {
    constexpr double rounding = 1e-9;
    const auto most = std::ranges::max(chances);
    return *std::ranges::find_if(
        all_mindless_players, [&](MindlessPlayer player) { return chance(player) >= most * (1 - rounding); });
}

Message Mindless::words(MindlessPlayer player) const {
    if (player == MindlessPlayer::routine) {
        return routine_words(routine);
    }
    return player == MindlessPlayer::greedy ? phrase("Doing whatever tires the fish most in each beat")
                                            : phrase("Pressing keys at random");
}

Line Mindless::typical_play(ReplyTable& table, MindlessPlayer player) const {
    constexpr int most_tries = 3000;
    MindlessPlay play(table, player, routine);
    Line line;
    int tries = chance(player) * most_tries < 1 ? 1 : most_tries;
    while (!play.play(line) && --tries > 0) {
    }
    return line;
}

} // namespace creel
