#include "tests/support/valley.h"

#include "content/model/kinds/spot.h"
#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/solver/strategy.h"
#include "runtime/core/career/status.h"
#include "tests/support/anglers.h"
#include "tests/support/puzzles.h"

#include <algorithm>

namespace creel::test {
namespace {

Action next_action(const Playthrough& run, const FightProgress& fight_progress,
                   std::optional<Strategy>& strategy) {
    const auto& fight = current_fight(run.plan(), run.cast());
    if (!run.plan().boss) {
        return Action::yank(Yank::toward_angler);
    }
    if (!strategy) {
        strategy.emplace(StateGraph::explore(fight, limits::solver_states, {}).value());
    }
    return strategy->best_action(fight_progress.state, fight_progress.intent,
                                 fight.max_beats - fight_progress.beats);
}

void play_to_the_end(Playthrough& run) {
    if (run.plan().hooking == Hooking::dive) {
        descend_carefully(run);
    }
    std::optional<Strategy> strategy;
    const auto act = [&] {
        const auto& fight_progress = run.cast().fight_progress;
        return fight_progress && fight_progress->part == FightProgress::Part::beats &&
               !fight_progress->action &&
               (run.apply(Input::act(next_action(run, *fight_progress, strategy).code())) ||
                run.apply(Input::act(Action::wait().code())));
    };
    while (act() || run.apply(Input::tick()) || run.apply(Input::move(Move().code()))) {
    }
}

} // namespace

Files valley(const Files& changes) {
    auto files = changes;
    files.insert(
        {{"project.json",
          R"({"format": 1, "name": "Valley", "start": {"place": "camp", "money": 10, "gear": ["cane"]}})"},
         {"places/camp.json", R"({"cell": [0, 0], "roads": ["town"], "spots": ["brook", "mill_pond"],
            "quests": ["errand"], "bait_tables": ["larder"]})"},
         {"places/town.json", R"({"cell": [1, 0], "roads": ["falls"], "bed": true, "trains": true,
            "sells": {"gear": ["ash_rod", "stakes"], "baits": ["worm"]}})"},
         {"places/falls.json",
          R"({"cell": [2, 0], "requires": {"tier": 2}, "spots": ["falls"], "gives": {"money": 7}})"},
         {"spots/brook.json",
          R"({"hooking": "bait", "fish": ["dace"], "rules": {"bait": {"wait_s": [0.1, 0.1]}}})"},
         {"spots/falls.json", R"({"hooking": "bait", "tier": 2, "fish": ["dace"]})"},
         {"fish/dace.json", R"({"price": 5})"},
         {"baits/worm.json", R"({"type": "insect", "cost": {"money": 4}})"},
         {"bait_tables/larder.json", R"({"dc": 0, "entries": [{"bait": "stink_dough"}]})"},
         {"quests/errand.json", R"({"goal": {"fish": "dace", "count": 2}, "reward": {"quest_points": 1}})"},
         {"gear/cane.json", R"({"slot": "rod", "mastery": 1, "effects": {"yanks": ["toward_angler"]}})"}});
    files = mill_pond(files);
    const auto amend = [&](const std::string& record, const Path& field, std::string_view value) {
        files = changes.contains(record + ".json") ? files : with_field(files, record, field, value);
    };
    amend("gear/ash_rod", {"parent"}, R"("cane")");
    amend("gear/ash_rod", {"cost", "money"}, "20");
    amend("gear/stakes", {"cost", "quest_points"}, "1");
    amend("bosses/old_whiskers", {"reward", "scales"}, "1");
    return files;
}

Played::Played(Snapshot played_content, std::uint32_t seed)
    : content(std::move(played_content)), career(start_career(content, seed, log)) {}

QString Played::attempt(const CareerInput& input) {
    const auto before = career;
    const auto logged_before = log.size();
    const auto taken = step(content, career, input, log);
    if (taken) {
        inputs.push_back(input);
        return {};
    }
    if (career != before || log.size() != logged_before) {
        throw std::logic_error("a refusal changed the career: " + taken.error().text());
    }
    return QString::fromStdString(taken.error().text());
}

void Played::must(const CareerInput& input) {
    if (const auto reason = attempt(input); !reason.isEmpty()) {
        throw std::runtime_error(input.id + ": " + reason.toStdString());
    }
}

void Played::fish(const std::string& spot, int casts) {
    while (casts-- > 0) {
        Playthrough run(CastPlan::of(content, content.find(Spot::kind(), spot), status().angler()),
                        status().next_seed());
        CareerInput input{CareerInput::Type::cast, spot};
        if (MoveLog unread; bot && !run.plan().boss) {
            Bot(run.plan(), SkillProfile::of(*bot)).play(status().next_seed(), unread, &input.recording);
        } else {
            play_to_the_end(run);
            input.recording = run.recording();
        }
        must(input);
    }
}

int Played::logged(CareerEvent::Type type) const {
    return static_cast<int>(std::ranges::count(log, type, &CareerEvent::type));
}

} // namespace creel::test
