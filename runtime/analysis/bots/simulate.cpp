#include "runtime/analysis/bots/simulate.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/references.h"
#include "content/model/support/in_parallel.h"
#include "content/model/support/mutex.h"
#include "runtime/analysis/bots/bot.h"
#include "runtime/core/calendar.h"

#include <algorithm>
#include <atomic>

namespace creel {

Angler angler_of(const Snapshot& content, const Trial& trial) {
    return at_time(content,
                   {.night = trial.night, .bait = trial.bait, .gear = trial.gear, .level = trial.level},
                   trial.when);
}

std::optional<Totals> simulate(const CastPlan& plan, const Trial& trial, const Progress& progress, int jobs,
                               Shard shard) {
    constexpr std::int64_t batch = 50;
    const auto first = shard.first(trial.runs);
    const auto past = shard.past(trial.runs);
    std::atomic<std::int64_t> next = first;
    std::atomic<bool> is_wanted = true;
    Mutex mutex;
    auto whole = Totals::empty_for(plan);

    const auto work = [&](const Progress& told) {
        Bot bot(plan, SkillProfile::of(trial.bot));
        auto own = Totals::empty_for(plan);
        MoveLog log;
        for (auto from = next.fetch_add(batch); from < past && is_wanted; from = next.fetch_add(batch)) {
            if (!proceed(told, static_cast<std::size_t>(from - first),
                         static_cast<std::size_t>(past - first))) {
                is_wanted = false;
            }
            for (auto run = from; run < std::min(past, from + batch) && is_wanted; ++run) {
                log.clear();
                const auto seed =
                    Random::stream(static_cast<std::uint32_t>(trial.seed), static_cast<std::uint32_t>(run))
                        .next();
                own.add(plan, bot.play(seed, log), log);
            }
        }
        const std::lock_guard lock(mutex);
        whole += own;
    };
    const std::int64_t wanted = jobs > 0 ? jobs : static_cast<int>(core_count());
    on_threads(static_cast<std::size_t>(std::min(wanted, (past - first) / batch)), work, progress);
    return is_wanted ? std::optional(std::move(whole)) : std::nullopt;
}

std::vector<RecordPtr> records_of(const Snapshot& content, const RecordPtr& spot, const Trial& trial) {
    std::vector records{spot, content.find(Bait::kind(), trial.bait),
                        boss_on_bait(content, *spot, trial.bait)};
    for (const auto& id : trial.gear) {
        records.push_back(content.find(Gear::kind(), id));
    }
    std::erase(records, nullptr);
    return records;
}

std::optional<Totals> Simulator::totals(const Snapshot& content, const RecordPtr& spot, const Trial& trial,
                                        const Progress& progress) {
    constexpr std::size_t most_entries = 200;
    const auto plan = CastPlan::of(content, spot, angler_of(content, trial));
    std::vector<RecordPtr> used;
    for (const auto& record : records_of(content, spot, trial)) {
        std::ranges::copy(with_dependencies(content, record), std::back_inserter(used));
    }
    // A fish stops biting when it becomes some boss.
    std::ranges::transform(
        plan.candidates(), std::back_inserter(used),
        [&content](const Candidate& candidate) { return content.find(candidate.record->key()); });
    {
        const std::lock_guard lock(mutex_);
        const auto known = std::ranges::find_if(
            entries_, [&](const Entry& entry) { return entry.trial == trial && entry.used == used; });
        if (known != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, known);
            return known->totals;
        }
    }
    auto totals = simulate(plan, trial, progress);
    if (totals) {
        casts_played_ += totals->runs;

        const std::lock_guard lock(mutex_);
        entries_.push_front({std::move(used), trial, *totals});
        entries_.resize(std::min(entries_.size(), most_entries));
    }
    return totals;
}

} // namespace creel
