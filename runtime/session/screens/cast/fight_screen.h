#pragma once

#include "runtime/session/screens/cast/coach.h"
#include "runtime/session/screens/context.h"

namespace creel {

/// A tile fight's meters, buttons and keys: a digit for each yank, and a letter for each block point.
class FightScreen {
public:
    explicit FightScreen(Game& game);

    Element build(const Context& context);
    /// What a press would do on the pad that the player is looking at, if any.
    std::optional<Action> considered() const;
    /// Says what the cell is, until the next beat.
    void ask_about(Cell cell) { asked_ = cell; }

private:
    void yank(Yank kind, Device device);
    void take(const Action& action, Device device);
    /// Lets the player look at what the pad would do, and lights it if a lesson asks for it.
    Element with_look(Element pad, const Action& action);
    void bind_keys(const Context& context, Element& screen, const FightSetup& fight);
    Element yank_pad(const Context& context, const FightSetup& fight, const FightProgress& fight_progress,
                     Yank kind, float width);
    Element pads(const Context& context, const FightSetup& fight, const FightProgress& fight_progress);
    Element block_point(const Context& context, const FightSetup& fight, const FightProgress& fight_progress,
                        std::size_t point);
    Element lesson_card(const Context& context) const;
    std::string advice(const Translation& tr, const FightSetup& fight,
                       const FightProgress& fight_progress) const;

    Game& game_;
    /// The parts of a combo that is being put together.
    std::optional<std::vector<Yank>> combo_;
    /// Why the last press did nothing, until the next beat.
    std::optional<Message> refusal_;
    std::optional<Action> looked_at_;
    std::optional<Cell> asked_;
    /// Of this beat, while the fight is coached.
    std::optional<Lesson> lesson_;
    Connection events_;
};

} // namespace creel
