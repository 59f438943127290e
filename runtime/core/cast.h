#pragma once

#include "runtime/core/dive.h"

namespace creel {

/// Raised whenever the same content, seed and inputs would give another run.
inline constexpr int rules_version = 1;

/// The content that one cast uses, looked up once. It does not change while the cast runs.
struct CastPlan {
    RecordPtr spot;
    Angler angler;
    Column column;

    /// The spot must be free of structural errors for the cast to mean anything, but any spot is safe.
    static CastPlan of(const Snapshot& content, const RecordPtr& spot, const Angler& angler);
};

struct Catch {
    /// A position in the plan's candidates.
    std::size_t candidate = 0;
    Decimal weight_lb;

    bool operator==(const Catch&) const = default;
};

/// The whole state of one cast: hooking, then landing each fish, then the score.
struct Cast {
    int tick = 0;
    Dive dive;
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

/// What is on the hook so far.
std::vector<Catch> hooked_fish(const Cast& cast);

/// Before the depth bonus.
std::int64_t points_of(const CastPlan& plan, std::span<const Catch> catches);

} // namespace creel
