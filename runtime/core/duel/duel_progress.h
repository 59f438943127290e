#pragma once

#include "runtime/core/duel/duel.h"
#include "runtime/core/ending.h"
#include "runtime/core/event.h"

#include <optional>
#include <vector>

namespace creel {

/// What the angler does in a duel.
struct Move {
    enum class Type : std::uint8_t {
        /// At first sight, this takes up the fight.
        strike,
        /// At first sight, this cuts the line.
        flee,
        item
    };

    Type type = Type::strike;
    /// An item's position among the duel's conditions.
    std::size_t duel_condition = 0;

    /// As one number, for inputs.
    int code() const { return static_cast<int>(type) + static_cast<int>(duel_condition); }
    /// It must not be negative.
    static Move from_code(int code);
};

/// One line of a duel's story.
struct DuelEvent {
    enum class Type : std::uint8_t {
        initiative,
        attack,
        condition_damage,
        lost_turn,
        afflicted,
        flight,
        save
    };

    Type type = Type::initiative;
    /// Who rolled, or who bears the condition.
    Side side = Side::angler;
    Roll roll;
    /// Of a save, whether it succeeded.
    Hit hit = Hit::miss;
    Dice dice;
    int damage = 0;
    std::size_t duel_condition = 0;

    bool operator==(const DuelEvent&) const = default;
};

/// One duel as it is played, tick by tick.
struct DuelProgress {
    enum class Part : std::uint8_t { sighting, angler_turn, pause, saves, closing, over };

    Random random{0};
    Part part = Part::sighting;
    /// Of the pause.
    int ticks = 0;
    int angler_hp = 1;
    int fish_hp = 1;
    TurnState turn_state;
    /// Whose turn it is or, in a pause, comes next.
    Side side = Side::angler;
    /// How many have ended, of both sides.
    int turns = 0;
    std::vector<std::size_t> items_used;
    Saves saves;
    bool is_unhurt = true;
    Ending ending = Ending::none;
    std::vector<DuelEvent> duel_events;

    bool awaits_move() const { return part == Part::sighting || part == Part::angler_turn; }

    bool operator==(const DuelProgress&) const = default;
};

/// Plays a duel. Events are logged with the tick and the fish of `stamp`.
class DuelStepper {
public:
    DuelStepper(const DuelSetup& duel, int pause_ticks, DuelProgress& duel_progress, MoveLog& log,
                const Event& stamp)
        : duel_(duel), pause_ticks_(pause_ticks), duel_progress_(duel_progress), log_(log), stamp_(stamp) {}

    void start(Random random, int wounds);
    void tick();
    /// It must be allowed.
    void take(const Move& move);

private:
    void roll_initiative();
    void begin_turn();
    void flee();
    /// Whether it hit.
    bool attack(Side side);
    void hurt(Side side, int damage);
    /// Whether a side is down, so that no more turns are taken.
    bool close_if_decided();
    void end_turn(bool has_hit);
    void roll_save();
    void end(Ending ending);
    void enter(DuelProgress::Part part);
    void note(const DuelEvent& duel_event);
    void record(Event::Type type, std::int64_t value, const DuelEvent& duel_event = {});

    const DuelSetup& duel_;
    int pause_ticks_;
    DuelProgress& duel_progress_;
    MoveLog& log_;
    Event stamp_;
};

/// Why the angler cannot make this move now, if that is so.
std::optional<Phrase> refusal(const DuelSetup& duel, const DuelProgress& duel_progress, const Move& move);

} // namespace creel
