#include "runtime/replay/replay_runner.h"

#include "content/model/json/json_writer.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/model/support/sha256.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/core/career/refusal.h"
#include "runtime/core/career/step.h"
#include "runtime/core/inventory.h"
#include "runtime/replay/saved_values.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

int bounded(std::int64_t figure) {
    return static_cast<int>(std::clamp<std::int64_t>(figure, 0, limits::seed));
}

} // namespace

ReplayRunner::ReplayRunner(const Snapshot& content, const Run& start)
    : content_(content), renames_(content), angler_(start.angler), seed_(start.seed), career_(start.career) {
    adapt(content, angler_);
    angler_.inventory.money = 0;
    angler_.forced_fish = renames_.current(Fish::kind(), angler_.forced_fish);
    if (career_) {
        CareerLog log;
        adapt(content, *career_, log);
        career_->forced_fish = renames_.current(Fish::kind(), career_->forced_fish);
    }
    run_ = {angler_, seed_, career_};
}

Expectation ReplayRunner::outcome() const {
    auto outcome = outcome_;
    outcome.xp = bounded(career_ ? career_->inventory.xp : angler_.inventory.xp);
    if (career_ && run_.career) {
        for (const auto& [quest, times] : career_->quests_done) {
            if (times > count_in(run_.career->quests_done, quest)) {
                outcome.quests.push_back(quest);
            }
        }
        for (const auto& piece : career_->inventory.owned) {
            if (!run_.career->inventory.owned.contains(piece)) {
                outcome.gear.push_back(piece);
            }
        }
    }
    return outcome;
}

Run ReplayRunner::run() const {
    auto run = run_;
    if (cast_) {
        run.inputs.push_back({CareerInput::Type::cast, cast_->plan().spot->id(), cast_->recording()});
    }
    return run;
}

tl::expected<void, Message> ReplayRunner::take(const InputLine& line) {
    if (!cast_) {
        auto input = std::get<CareerInput>(line);
        const auto* kind = kind_named_by(input.type);
        input.id = kind != nullptr ? renames_.current(*kind, input.id) : input.id;

        return (input.type == CareerInput::Type::cast ? open_cast(input.id) : take_errand(input)).map([&] {
            write_down(input, 0);
        });
    }
    auto& cast = *cast_;
    const auto* end = std::get_if<CastEnd>(&line);
    // A cast that was played out is played out again, however long it now takes.
    const auto taken = cast.follow(
        end != nullptr ? Recording{.ticks = end->is_played_out ? std::numeric_limits<int>::max() : end->tick}
                       : Recording{.inputs = {std::get<TimedInput>(line)}});
    if (moment_) {
        moment_->recording = cast.recording();
    }
    return taken.and_then([&]() -> tl::expected<void, Message> {
        const auto checksum = cast.checksum();
        if (end == nullptr) {
            write_down(cast.recording().inputs.back(), checksum);
            return {};
        }
        if (end->is_played_out && !cast.cast().finished) {
            return tl::unexpected(Message(
                phrase("The cast no longer ends, but waits for another move. Record the run again.")));
        }
        const CastEnd actual{cast.cast().tick, cast.cast().finished};
        return close_cast(cast).map([&] { write_down(actual, checksum); });
    });
}

tl::expected<void, Message> ReplayRunner::open_cast(const std::string& spot_id) {
    const auto spot = content_.find(Spot::kind(), spot_id);
    if (!spot) {
        return tl::unexpected(Message(phrase("There is no %1."), {RecordKey{&Spot::kind(), spot_id}.text()}));
    }
    if (career_) {
        const CareerStatus status(content_, *career_);
        if (auto reason = refusal(status, {CareerInput::Type::cast, spot_id})) {
            return tl::unexpected(std::move(*reason));
        }
        angler_ = status.angler();
        seed_ = status.next_seed();
    }
    if (auto reason = trial_refusal(content_, spot, {.gear = angler_.gear, .bait = angler_.bait})) {
        return tl::unexpected(std::move(*reason));
    }
    cast_.emplace(CastPlan::of(content_, spot, angler_), seed_);
    moment_ = {spot_id, angler_, {.seed = seed_}};
    touched_.insert((cast_->plan().boss ? cast_->plan().boss : spot)->key());
    return {};
}

tl::expected<void, Message> ReplayRunner::take_errand(const CareerInput& input) {
    if (!career_) {
        return tl::unexpected(Message(phrase("Only a career has that input.")));
    }
    CareerLog log;
    return step(content_, *career_, input, log).map([&] {
        run_.inputs.push_back(input);
        if (kind_named_by(input.type) == &Quest::kind()) {
            touched_.insert({&Quest::kind(), input.id});
        }
    });
}

tl::expected<void, Message> ReplayRunner::close_cast(Playthrough& cast) {
    const auto& plan = cast.plan();
    outcome_.score = bounded(outcome_.score + cast.cast().score);
    for (const auto& caught : cast.cast().hooked) {
        if (caught.ending != Ending::none) {
            ++(caught.ending == Ending::landed
                   ? outcome_.landed
                   : outcome_.lost)[plan.candidates()[caught.candidate].record->id()];
        }
    }
    const CareerInput input{CareerInput::Type::cast, plan.spot->id(), cast.recording()};
    angler_ = after_cast(content_, plan, cast.cast());
    cast_.reset();
    if (career_) {
        return take_errand(input);
    }
    run_.inputs.push_back(input);
    return {};
}

void ReplayRunner::write_down(const InputLine& line, std::uint64_t cast_checksum) {
    constexpr std::size_t digits = 8;
    outcome_.money = bounded(career_ ? career_->inventory.money : angler_.inventory.money);
    outcome_.tier = career_ ? career_->tier : 1;
    lines_.push_back(line_text(line));
    const auto state = career_ && !cast_ ? write_json(sparse_value(*career_)) : std::string();
    checksums_.push_back(
        sha256(lines_.back() + ' ' + std::to_string(cast_checksum) + state).substr(0, digits));
}

} // namespace creel
