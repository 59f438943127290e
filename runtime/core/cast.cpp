#include "runtime/core/cast.h"

namespace creel {
namespace {

void finish(const CastPlan& plan, Cast& cast, MoveLog& log) {
    cast.landed = hooked_fish(cast);
    cast.score =
        depth_bonus(plan.column.rules, cast.dive.depth_reached).applied_to(points_of(plan, cast.landed));
    cast.finished = true;
    log.push_back({.type = Event::Type::score, .tick = cast.tick, .value = cast.score});
}

} // namespace

CastPlan CastPlan::of(const Snapshot& content, const RecordPtr& spot, const Angler& angler) {
    return {.spot = spot, .angler = angler, .column = Column::of(content, spot->as<Spot>(), angler)};
}

Cast start_cast(const CastPlan& plan, std::uint32_t seed, MoveLog& log) {
    return {.dive = start_dive(plan.column, Random::stream(seed, 0), log)};
}

std::optional<Message> refusal(const CastPlan& plan, const Cast& cast, const Input& input) {
    if (cast.finished) {
        return phrase("The cast is over.");
    }
    if (input.device > Device::dpad) {
        return phrase("The input comes from no known device.");
    }
    const auto extent = std::abs(std::int64_t{input.value});
    switch (input.type) {
    case Input::Type::tick:
        return std::nullopt;
    case Input::Type::steer:
        return extent <= 1 ? std::nullopt
                           : std::optional<Message>(phrase("Steering is left, right or neither."));
    case Input::Type::aim:
        return extent <= plan.column.rules.width_ft.thousandths / 2
                   ? std::nullopt
                   : std::optional<Message>(phrase("The aim is beyond a wall."));
    }
    return phrase("The input is of no known type.");
}

tl::expected<void, Message> step(const CastPlan& plan, Cast& cast, const Input& input, MoveLog& log) {
    if (auto reason = refusal(plan, cast, input)) {
        return tl::unexpected(std::move(*reason));
    }
    if (input.type != Input::Type::tick) {
        cast.dive.steering = input;
        return {};
    }
    ++cast.tick;
    tick_dive(plan.column, cast.dive, log);
    if (cast.dive.phase == DivePhase::surfaced) {
        finish(plan, cast, log);
    }
    return {};
}

std::vector<Catch> hooked_fish(const Cast& cast) {
    std::vector<Catch> catches;
    catches.reserve(cast.dive.hooked.size());
    for (const auto index : cast.dive.hooked) {
        catches.push_back({cast.dive.swimmers[index].candidate, cast.dive.swimmers[index].weight_lb});
    }
    return catches;
}

std::int64_t points_of(const CastPlan& plan, std::span<const Catch> catches) {
    std::int64_t points = 0;
    for (const auto& caught : catches) {
        points += plan.column.candidates[caught.candidate].fish->points;
    }
    return points;
}

} // namespace creel
