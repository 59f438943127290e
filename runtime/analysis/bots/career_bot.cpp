#include "runtime/analysis/bots/career_bot.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/bots/wayfarer.h"
#include "runtime/core/career/refusal.h"
#include "runtime/core/fortune.h"

#include <algorithm>

namespace creel {
namespace {

using Do = CareerInput::Type;
using Ids = std::vector<std::string>;

/// Does one errand at a time: the first of its wishes that it can act on.
class Planner {
public:
    explicit Planner(Wayfarer& bot)
        : bot_(bot), content_(bot.content()), career_(bot.career()), standing_(bot.standing()) {}

    void take_turn() {
        survey();
        if (!(do_business() || rest() || fight_a_boss() || work_on_a_quest())) {
            earn();
        }
    }

    /// What it is after, for when it gets no further.
    Message aim() const {
        if (const auto left = bosses_left(); !left.empty()) {
            const auto& record = left.front();
            const auto& boss = record->as<Boss>();
            const auto lacked = std::ranges::find_if_not(
                boss.loadout, [this](const std::string& id) { return standing_.owns(id); });
            if (!place_of(&Place::spots, boss.spot)) {
                return {phrase("No open road leads to %1."), {boss.name}};
            }
            if (lacked != boss.loadout.end()) {
                return {phrase("It could not get the %1 for %2."),
                        {content_.find(Gear::kind(), *lacked)->name(), boss.name}};
            }
            const auto losses = count_in(career_.boss_losses, record->id());
            return losses > 0 ? Message(phrase("It lost to %1, %2 times."), {boss.name, losses})
                              : Message(phrase("It could not get the bait for %1."), {boss.name});
        }
        return phrase("It could not finish the quests that are left.");
    }

private:
    /// The places that it can get to, the nearest first.
    void survey() {
        std::vector<std::pair<std::size_t, RecordPtr>> ways;
        for (const auto& place : content_.records(Place::kind())) {
            if (const auto roads = standing_.route_to(place->id()).size();
                roads > 0 || place->id() == career_.place) {
                ways.emplace_back(roads, place);
            }
        }
        std::ranges::stable_sort(ways, {}, [](const auto& way) { return way.first; });
        places_.clear();
        std::ranges::transform(ways, std::back_inserter(places_), [](const auto& way) { return way.second; });
    }

    RecordPtr place_of(Ids Place::* list, const std::string& id) const {
        const auto found = std::ranges::find_if(places_, [&](const RecordPtr& place) {
            return std::ranges::count(place->as<Place>().*list, id) > 0;
        });
        return found == places_.end() ? nullptr : *found;
    }

    std::vector<RecordPtr> bosses_left() const {
        std::vector<RecordPtr> left;
        for (const auto& [tier, bosses] : bosses_by_tier(content_)) {
            std::ranges::copy_if(bosses, std::back_inserter(left), [this](const RecordPtr& boss) {
                return !career_.bosses.contains(boss->id());
            });
        }
        return left;
    }

    bool is_needed(const RecordPtr& piece) const {
        return std::ranges::any_of(bosses_left(), [&](const RecordPtr& boss) {
            return std::ranges::any_of(boss->as<Boss>().loadout, [&](const std::string& id) {
                return std::ranges::count(lineage(content_, content_.find(Gear::kind(), id)), piece) > 0;
            });
        });
    }

    /// Whether a boss's loadout still waits for a currency that fishing does not earn.
    bool is_saving() const {
        return std::ranges::any_of(content_.records(Gear::kind()), [this](const RecordPtr& piece) {
            const auto& cost = piece->as<Gear>().cost;
            return cost.quest_points > 0 && !standing_.owns(piece->id()) && is_needed(piece);
        });
    }

    /// What it would do at a place, having sold its catch there.
    std::optional<CareerInput> business_at(const Record& record) const {
        const auto& place = record.as<Place>();
        auto visitor = career_;
        visitor.place = record.id();
        visitor.fortune.money += worth_of(visitor.fortune.catches);
        const Standing there(content_, visitor);
        std::vector<CareerInput> wishes;
        for (const auto& id : place.quests) {
            // A quest that repeats is worth no journey, but for its reward in kind.
            const auto& quest = content_.find(Quest::kind(), id)->as<Quest>();
            if (!career_.quests_done.contains(id) || record.id() == career_.place || is_wanted_again(quest)) {
                wishes.insert(wishes.end(), {{Do::hand_in, id}, {Do::accept, id}});
            }
        }
        for (const bool needed : {true, false}) {
            for (const auto& id : place.sells.gear) {
                const auto piece = content_.find(Gear::kind(), id);
                const auto& cost = piece->as<Gear>().cost;
                if (!standing_.owns(id) &&
                    (needed ? is_needed(piece)
                            : cost.scales == 0 && (cost.quest_points == 0 || !is_saving()))) {
                    wishes.push_back({Do::buy_gear, id});
                }
            }
        }
        if (place.trains && !is_saving()) {
            wishes.push_back({Do::train});
        }
        const auto wish = std::ranges::find_if(
            wishes, [&there](const CareerInput& input) { return !refusal(there, input); });
        return wish == wishes.end() ? std::nullopt : std::optional(*wish);
    }

    bool is_wanted_again(const Quest& quest) const {
        return (quest.reward.quest_points > 0 && is_saving()) ||
               std::ranges::any_of(bosses_left(), [&](const RecordPtr& boss) {
                   const auto& bait = boss->as<Boss>().bait;
                   return quest.reward.baits.contains(bait) && !career_.fortune.baits.contains(bait);
               });
    }

    bool do_business() {
        return std::ranges::any_of(places_, [this](const RecordPtr& place) {
            if (!career_.visited.contains(place->id())) {
                return bot_.go(place->id());
            }
            const auto wish = business_at(*place);
            if (!wish || !bot_.go(place->id())) {
                return false;
            }
            bot_.attempt(Do::sell);
            return bot_.attempt(wish->type, wish->id);
        });
    }

    bool sleep() {
        const auto bed =
            std::ranges::find_if(places_, [](const RecordPtr& place) { return place->as<Place>().bed; });
        return bed != places_.end() && bot_.go((*bed)->id()) && bot_.attempt(Do::sleep);
    }

    bool rest() {
        return 3 * career_.fortune.wounds > level_figures(standing_.rules().duel, standing_.level()).hp &&
               sleep();
    }

    bool search_for(const std::string& bait) {
        for (const auto& zone : content_.records(BaitTable::kind())) {
            const auto& table = zone->as<BaitTable>();
            const auto place = place_of(&Place::bait_tables, zone->id());
            if (place && std::ranges::count(table.entries, bait, &BaitEntry::bait) > 0 &&
                !standing_.lacks(table.requirements) && bot_.go(place->id())) {
                // A full box refuses a search.
                const auto& box = career_.fortune.baits;
                const auto spare =
                    std::ranges::find_if(box, [this](const auto& stock) { return !is_special(stock.first); });
                return bot_.attempt(Do::search, zone->id()) ||
                       (spare != box.end() && bot_.attempt(Do::discard, spare->first));
            }
        }
        return false;
    }

    bool is_special(const std::string& bait) const {
        return content_.find(Bait::kind(), bait)->as<Bait>().type == BaitType::special;
    }

    /// After a few losses in a row, it does something else for a while.
    bool has_patience_for(const std::string& id, int tries, int pause) {
        auto& [count, resumes_at] = patience_[id];
        if (turn() < resumes_at) {
            return false;
        }
        resumes_at = ++count % tries == 0 ? turn() + pause : 0;
        return true;
    }
    int turn() const { return static_cast<int>(career_.draws); }

    bool fight_a_boss() {
        return std::ranges::any_of(bosses_left(), [this](const RecordPtr& record) {
            const auto& boss = record->as<Boss>();
            const auto place = place_of(&Place::spots, boss.spot);
            const auto is_usable = [this](const std::string& id) {
                return standing_.owns(id) &&
                       !standing_.lacks(content_.find(Gear::kind(), id)->as<Gear>().requirements);
            };
            if (!place || !std::ranges::all_of(boss.loadout, is_usable) ||
                !has_patience_for("boss " + record->id(), 12,
                                  10 + count_in(career_.boss_losses, record->id()))) {
                return false;
            }
            if (!career_.fortune.baits.contains(boss.bait)) {
                return search_for(boss.bait);
            }
            const auto spot = content_.find(Spot::kind(), boss.spot);
            bot_.go(place->id());
            bot_.dress_for(*spot, boss.loadout);
            hook(boss.bait);
            bot_.cast(spot);
            return true;
        });
    }

    void hook(const std::string& bait) {
        if (career_.bait != bait) {
            bot_.attempt(Do::hook, bait);
        }
    }

    /// Spots above its tier are for when nothing else is left.
    std::vector<RecordPtr> spots_where(const std::function<bool(const Record&)>& fits) const {
        std::vector<RecordPtr> spots;
        for (const auto& place : places_) {
            for (const auto& id : place->as<Place>().spots) {
                const auto spot = content_.find(Spot::kind(), id);
                const bool is_daunting = spot->as<Spot>().tier > career_.tier && bot_.fruitless_casts() < 200;
                if (!is_daunting && !spot->as<Spot>().fish.empty() && fits(*spot)) {
                    spots.push_back(spot);
                }
            }
        }
        return spots;
    }

    void fish(const RecordPtr& spot, const RecordPtr& sought = nullptr) {
        bot_.go(place_of(&Place::spots, spot->id())->id());
        const auto& needs = sought ? sought->as<Fish>().tile.needs : std::string();
        bot_.dress_for(*spot, standing_.owns(needs) ? Ids{needs} : Ids());
        const auto& box = career_.fortune.baits;
        const auto bait = std::ranges::find_if(box, [&](const auto& stock) {
            return !is_special(stock.first) &&
                   (!sought || content_.find(Bait::kind(), stock.first)->template as<Bait>().taste() ==
                                   sought->as<Fish>().likes);
        });
        hook(bait == box.end() ? std::string() : bait->first);
        bot_.cast(spot);
    }

    bool work_on(const Record& quest) {
        const auto& goal = quest.as<Quest>().goal;
        if (!goal.rival.empty()) {
            const auto place = place_of(&Place::rivals, goal.rival);
            return place && has_patience_for(quest.id(), 4, 40) && bot_.go(place->id()) &&
                   bot_.attempt(Do::challenge, goal.rival);
        }
        const auto sought = content_.find(Fish::kind(), goal.fish);
        const auto spots = spots_where([&goal](const Record& record) {
            const auto& spot = record.as<Spot>();
            return (goal.spot.empty() || goal.spot == record.id()) &&
                   (goal.fish.empty() || spot.lists(goal.fish)) &&
                   (goal.size.empty() || spot.hooking == Hooking::dice) &&
                   (!goal.perfect || spot.landing != Landing::instant);
        });
        if (spots.empty() || !has_patience_for(quest.id(), 25, 60)) {
            return false;
        }
        if (sought && !bites_at(sought->as<Fish>().time, standing_.is_night())) {
            sleep();
        }
        fish(spots.front(), sought);
        return true;
    }

    bool work_on_a_quest() {
        return std::ranges::any_of(std::map(career_.quests), [this](const auto& accepted) {
            const auto quest = content_.find(Quest::kind(), accepted.first);
            const bool is_routine =
                career_.quests_done.contains(quest->id()) && !is_wanted_again(quest->template as<Quest>());
            return !is_routine && !standing_.is_complete(*quest) && work_on(*quest);
        });
    }

    /// Where it can master a piece that a boss's loadout descends from or, failing that, where it earns most.
    void earn() {
        auto spots = spots_where([this](const Record& spot) {
            return std::ranges::any_of(career_.fortune.owned, [&](const std::string& id) {
                const auto piece = content_.find(Gear::kind(), id);
                return !standing_.has_mastered(*piece) &&
                       teaches(piece->as<Gear>(), spot.as<Spot>().tier, spot.as<Spot>().landing) &&
                       is_needed(piece);
            });
        });
        spots = spots.empty() ? spots_where([](const Record& /*spot*/) { return true; }) : spots;
        if (spots.empty()) {
            return;
        }
        fish(std::ranges::max(spots, {}, [this](const RecordPtr& spot) { return bot_.pay_of(spot->id()); }));
    }

    Wayfarer& bot_;
    const Snapshot& content_;
    const Career& career_;
    const Standing& standing_;
    std::vector<RecordPtr> places_;
    /// The tries so far, and the turn before which there is no other.
    std::map<std::string, std::pair<int, int>> patience_;
};

} // namespace

std::optional<CareerReport> play_career(const Snapshot& content, BotSkill skill, std::uint32_t seed,
                                        const Progress& progress) {
    constexpr int most_fruitless_casts = 1000;
    constexpr int most_fruitless_turns = 5000;
    const auto bosses = content.records(Boss::kind()).size();
    const auto goals = bosses > 0 ? bosses : content.records(Quest::kind()).size();

    Wayfarer bot(content, skill, seed);
    Planner planner(bot);
    auto& report = bot.report();
    const auto done = [&] {
        return bosses > 0 ? bot.career().bosses.size() : bot.career().quests_done.size();
    };
    for (int idle = 0; done() < goals; ++idle) {
        if (!proceed(progress, done(), goals)) {
            return std::nullopt;
        }
        if (bot.fruitless_casts() > most_fruitless_casts || idle > most_fruitless_turns) {
            report.stuck =
                Message(phrase("The bot is stuck at %1, in tier %2, after %3 casts. %4"),
                        {bot.standing().place().name, bot.career().tier, report.casts, planner.aim()});
            break;
        }
        const auto milestones = report.milestones.size();
        planner.take_turn();
        idle = report.milestones.size() > milestones ? 0 : idle;
    }
    report.finished = !report.stuck;
    return std::move(report);
}

Message milestone_words(const Snapshot& content, const Milestone& milestone) {
    if (milestone.type == Milestone::Type::tier) {
        return {phrase("Tier %1"), {milestone.id}};
    }
    const auto& kind = milestone.type == Milestone::Type::rod     ? Gear::kind()
                       : milestone.type == Milestone::Type::quest ? Quest::kind()
                                                                  : Boss::kind();
    const auto record = content.find(kind, milestone.id);
    return {{"%1"}, {record ? record->name() : milestone.id}};
}

} // namespace creel
