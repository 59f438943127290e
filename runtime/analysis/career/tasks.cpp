#include "runtime/analysis/career/tasks.h"

#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/analysis/career/market.h"
#include "runtime/core/inventory.h"

#include <algorithm>

namespace creel {
namespace {

/// A failure that the rules' refusal of the input in hand explains.
tl::unexpected<Stop> not_yet() {
    return tl::unexpected(Stop());
}

/// The first of them that is done. Otherwise the first failure that has a cause.
Done any_of(std::initializer_list<std::function<Done()>> ways) {
    Done first = not_yet();
    for (const auto& way : ways) {
        auto done = way();
        if (done) {
            return done;
        }
        first = first.error().cause || first.error().refusal ? first : done;
    }
    return first;
}

template <class Items, class Work>
Done each_of(const Items& items, const Work& work) {
    Done done;
    for (const auto& item : items) {
        done = done.and_then([&] { return work(item); });
    }
    return done;
}

} // namespace

Tasks::Tasks(Traveller& traveller, Attempts& attempts, Prover& prover, const Play& graph)
    : traveller_(traveller), content_(traveller.content()), career_(traveller.career()),
      status_(traveller.status()), attempts_(attempts), graph_(graph),
      tries_(traveller, attempts, prover, *this), jobs_(traveller, attempts, tries_, *this) {}

Done Tasks::reach(const RecordPtr& goal, Effort effort, bool thrifty) {
    tries_.aim_at(goal->key(), effort);
    is_thrifty_ = thrifty;
    if (&goal->kind() != &Place::kind()) {
        return &goal->kind() == &Quest::kind() ? finish_quest(goal) : catch_boss(goal);
    }
    const auto met = meet(goal->as<Place>().requirements);
    return met ? traveller_.go(goal) : traveller_.refused({Do::travel, goal->id()}, met.error());
}

Done Tasks::squander(const RecordPtr& ware) {
    tries_.aim_at({}, Effort::long_shots);
    is_thrifty_ = false;
    if (ware && &ware->kind() == &Gear::kind()) {
        return own(ware->id());
    }
    const auto shop = ware ? traveller_.place_with(Bait::kind(), ware->id()) : nullptr;
    const auto buy_one = [&] {
        return !ware  ? train_to(career_.skill + 1)
               : shop ? afford(ware->as<Bait>().cost)
                            .and_then([&] { return traveller_.go(shop); })
                            .and_then([&] { return traveller_.take(Do::buy_bait, ware->id()); })
                      : not_yet();
    };
    constexpr int most_bought = 10'000;
    auto done = buy_one();
    for (int bought = 1; done && ware && bought < most_bought && buy_one(); ++bought) {
    }
    return done;
}

Available Tasks::available(bool spends_scarce) {
    return available_to(traveller_, graph_, spends_scarce);
}

bool Tasks::obtain(const Outfit& outfit, Available& available) {
    for (const auto& id : outfit.gear) {
        if (!own_and_may_carry(id)) {
            std::erase(available.gear, content_.find(Gear::kind(), id));
            return false;
        }
    }
    const auto& box = career_.inventory.baits;
    if (std::ranges::count(available.baits, outfit.bait) > 0 && !box.contains(outfit.bait) &&
        !earn_bait(outfit.bait)) {
        std::erase(available.baits, outfit.bait);
        return false;
    }
    if (!train_to(outfit.skill)) {
        available.skill = career_.skill;
        return false;
    }
    if (!rise_to(outfit.level)) {
        available.level = status_.level();
        return false;
    }
    return true;
}

Done Tasks::stock(const std::string& bait) {
    const auto done = career_.inventory.baits.contains(bait) ? Done() : earn_bait(bait);
    return done ? done : traveller_.refused({Do::hook, bait}, done.error());
}

Done Tasks::earn_money(std::int64_t amount) {
    const auto& inventory = career_.inventory;
    if (inventory.money >= amount) {
        return {};
    }
    const bool can_sell =
        traveller_.nearest([](const Record& place) { return place.as<Place>().is_outpost(); }) != nullptr;
    const auto left = [&] {
        return static_cast<double>(amount - inventory.money - (can_sell ? worth_of(inventory.catches) : 0));
    };
    const Message words(phrase("Earning %1"), {cost_words(content_, {.money = static_cast<int>(amount)})});
    const CatchGoal catch_goal{.prize = can_sell ? CatchGoal::Prize::coins : CatchGoal::Prize::bounty};
    return any_of({[&] { return jobs_.fish_for(catch_goal, words, left); },
                   [&] {
                       return once("money", [&] { return collect(givers(), &Reward::money, words, left); });
                   }})
        .and_then([&] { return inventory.money < amount ? jobs_.sell() : Done(); });
}

Done Tasks::finish_quest(const RecordPtr& quest) {
    const auto& fields = quest->as<Quest>();
    const auto& id = quest->id();
    const auto place = traveller_.place_with(Quest::kind(), id);
    if (!place) {
        return stop({phrase("No open road leads to %1."), {quest->name()}});
    }
    const auto times_done = [&] { return count_in(career_.quests_done, id); };
    const auto left = [&, before = times_done()] {
        return times_done() > before ? 0.0 : 1.0 * (fields.goal.count - count_in(career_.quests, id));
    };
    const auto is_open = [&, before = times_done()] { return times_done() == before; };
    auto done = meet(fields.requirements);
    if (!career_.quests.contains(id) && is_open()) {
        const auto there = traveller_.go(place);
        done = !done                                   ? traveller_.refused({Do::accept, id}, done.error())
               : !there || career_.quests.contains(id) ? there
                                                       : traveller_.take(Do::accept, id);
    }
    if (!done) {
        return done;
    }
    const Message words(phrase("Catching what “%1” asks for"), {quest->name()});
    done = fields.goal.rival.empty()
               ? fish_for_goal(fields.goal, words, left)
               : beat(content_.find(Rival::kind(), fields.goal.rival), static_cast<int>(left()));
    // Arriving hands it in.
    const auto back = traveller_.go(place);
    return !is_open() ? Done()
                      : traveller_.refused({Do::hand_in, id}, !done   ? done.error()
                                                              : !back ? back.error()
                                                                      : Stop());
}

Done Tasks::catch_boss(const RecordPtr& boss) {
    const auto& fields = boss->as<Boss>();
    if (!traveller_.place_with(Spot::kind(), fields.spot)) {
        return stop({phrase("No open road leads to %1."), {boss->name()}});
    }
    auto done = each_of(fields.loadout, [this](const std::string& id) { return own_and_may_carry(id); });
    // A walkthrough earns the bait though it has some, which shows that a lost fight can be fought again.
    const auto earned = done && attempts_.chooses_luck() ? earn_bait(fields.bait) : Done();
    const bool is_gamble = !earned && career_.inventory.baits.contains(fields.bait);
    if (!earned && (!is_gamble || tries_.effort() != Effort::long_shots)) {
        return traveller_.refused({Do::hook, fields.bait}, earned.error());
    }
    done = done.and_then([&] { return jobs_.catch_boss(boss); });
    if (done && is_gamble) {
        gambles_.push_back({boss->key(), traveller_.inputs().size() - 1});
    }
    const auto is_caught = [this](const RecordPtr& other) { return career_.bosses.contains(other->id()); };
    if (done && career_.inventory.baits.contains(fields.bait) &&
        std::ranges::all_of(content_.records_naming(Boss::kind(), fields.bait), is_caught)) {
        done = traveller_.take(Do::discard, fields.bait);
    }
    return done;
}

Done Tasks::meet(const Requirements& requirements) {
    if (status_.lacks(
            {.tier = requirements.tier, .quests = requirements.quests, .bosses = requirements.bosses})) {
        return not_yet();
    }
    const auto catch_one = [this](const Goal& goal, const Requirements& part, const std::string& name) {
        return fish_for_goal(goal, {phrase("Catching %1"), {name}},
                             [&] { return status_.lacks(part) ? 1.0 : 0.0; });
    };
    const auto& size = requirements.caught_size;
    return each_of(requirements.gear, [this](const std::string& id) { return own(id); })
        .and_then([&] {
            return each_of(requirements.caught, [&](const std::string& id) {
                return catch_one({.fish = id}, {.caught = {id}}, name_of(content_, Fish::kind(), id));
            });
        })
        .and_then([&] {
            const Requirements part{.caught_size = size};
            return jobs_.fish_for({.goal = {.size = size}}, {phrase("Catching a fish of size %1"), {size}},
                                  [&] { return status_.lacks(part) ? 1.0 : 0.0; });
        })
        .and_then([&] { return train_to(requirements.skill); })
        .and_then([&] { return rise_to(requirements.level); });
}

Done Tasks::own(const std::string& gear) {
    const auto left = [&] { return status_.owns(gear) ? 0.0 : 1.0; };
    if (left() == 0) {
        return {};
    }
    const auto piece = content_.find(Gear::kind(), gear);
    const Message words(phrase("Winning %1"), {piece->name()});
    const auto shop = traveller_.place_with(Gear::kind(), gear);
    const auto is_dropped =
        std::ranges::any_of(content_.records_naming(Spot::kind(), gear), [&](const RecordPtr& spot) {
            return std::ranges::count(spot->as<Spot>().drops, gear, &Drop::gear) > 0;
        });
    const auto gives = [&gear](const Reward& reward) {
        return static_cast<double>(std::ranges::count(reward.gear, gear));
    };
    const auto done = once(piece->key().text(), [&] {
        return any_of({[&] { return shop && withheld_ != piece ? buy(piece, shop) : not_yet(); },
                       [&] { return is_dropped ? jobs_.fish_for({.drops = gear}, words, left) : not_yet(); },
                       [&] { return collect(givers(gear), gives, words, left); }});
    });
    return done ? done : traveller_.refused({Do::equip, gear}, done.error());
}

Done Tasks::own_and_may_carry(const std::string& gear) {
    const auto done =
        own(gear).and_then([&] { return meet(content_.find(Gear::kind(), gear)->as<Gear>().requirements); });
    return done ? done : traveller_.refused({Do::equip, gear}, done.error());
}

Done Tasks::buy(const RecordPtr& piece, const RecordPtr& shop) {
    const auto& gear = piece->as<Gear>();
    const auto parent = content_.find(Gear::kind(), gear.parent);
    const auto ready =
        meet(gear.requirements)
            .and_then(
                [&] { return parent ? own(parent->id()).and_then([&] { return master(parent); }) : Done(); })
            .and_then([&] { return afford(gear.cost); });
    if (status_.owns(piece->id()) ||
        (!ready && (ready.error().refusal || tries_.effort() == Effort::plain))) {
        return status_.owns(piece->id()) ? Done() : ready;
    }
    return traveller_.go(shop).and_then([&]() -> Done {
        return ready ? traveller_.take(Do::buy_gear, piece->id())
                     : traveller_.refused({Do::buy_gear, piece->id()}, ready.error());
    });
}

Done Tasks::master(const RecordPtr& piece) {
    const auto left = [&] {
        return 1.0 * (piece->as<Gear>().mastery - count_in(career_.mastery, piece->id()));
    };
    return left() <= 0 ? Done() : own_and_may_carry(piece->id()).and_then([&] {
        return jobs_.fish_for({.masters = piece->id()}, {phrase("Mastering %1"), {piece->name()}}, left);
    });
}

Done Tasks::fish_for_goal(const Goal& goal, const Message& words, const std::function<double()>& left) {
    const auto fish = left() > 0 ? content_.find(Fish::kind(), goal.fish) : nullptr;
    const auto fishing = [&] { return jobs_.fish_for({.goal = goal}, words, left); };
    if (!fish || fish->as<Fish>().tile.needs.empty()) {
        return fishing();
    }
    // At another sort of spot it needs no such gear.
    return any_of(
        {fishing, [&] { return own_and_may_carry(fish->as<Fish>().tile.needs).and_then(fishing); }});
}

Done Tasks::train_to(int skill) {
    Done done;
    while (done && career_.skill < skill) {
        const bool may_train = withheld_ != RecordPtr() && skill <= status_.skill_cap();
        done = (may_train ? afford({.quest_points = status_.rules().career.skill_cost}) : not_yet())
                   .and_then([this] { return traveller_.take_at(&Place::trains, {Do::train}); });
    }
    return done;
}

Done Tasks::rise_to(int level) {
    const auto& levels = status_.rules().duel.levels;
    Done done = level > std::max<std::ptrdiff_t>(1, std::ssize(levels)) ? not_yet() : Done();
    while (done && status_.level() < level) {
        const auto next = status_.level() + 1;
        const auto left = [&] {
            return static_cast<double>(levels[static_cast<std::size_t>(next - 1)].xp - career_.inventory.xp);
        };
        const Message words(phrase("Reaching level %1"), {next});
        done = left() <= 0 ? not_yet() : once("level", [&] {
            return any_of({[&] { return jobs_.fish_for({.prize = CatchGoal::Prize::bounty}, words, left); },
                           [&] { return collect(givers(), &Reward::xp, words, left); }});
        });
    }
    return done;
}

Done Tasks::afford(const Cost& cost) {
    std::bitset<purse_count> scarce;
    for (const auto currency : all_currencies) {
        const auto purse = static_cast<std::size_t>(currency);
        scarce[purse] = amount_in(cost, currency) > 0 && !graph_.is_endless(purse);
    }
    const auto earn = [&](Currency currency) {
        Cost price;
        amount_in(price, currency) = amount_in(cost, currency);
        const auto left = [&] {
            return static_cast<double>(amount_in(price, currency) - amount_in(career_.inventory, currency));
        };
        const auto gain = [currency](const Reward& reward) { return 1.0 * amount_in(reward, currency); };
        return left() <= 0 ? Done() : once("currency " + std::to_string(static_cast<int>(currency)), [&] {
            return collect(givers(), gain, {phrase("Earning %1"), {cost_words(content_, price)}}, left);
        });
    };
    if (is_thrifty_ && scarce.any()) {
        return not_yet();
    }
    return each_of(std::array{Currency::scales, Currency::quest_points}, earn)
        .and_then([&] { return earn_money(cost.money); })
        .map([&] { scarce_spent_ |= scarce; });
}

Done Tasks::earn_bait(const std::string& bait) {
    const auto& box = career_.inventory.baits;
    const auto record = content_.find(Bait::kind(), bait);
    const auto left = [&, had = count_in(box, bait)] { return count_in(box, bait) > had ? 0.0 : 1.0; };
    const auto buy_some = [&]() -> Done {
        const auto shop = traveller_.place_with(Bait::kind(), bait);
        auto done =
            shop ? afford(record->as<Bait>().cost).and_then([&] { return traveller_.go(shop); }) : not_yet();
        for (const auto& [spare, bites] : std::map(box)) {
            if (done && refusal(status_, {Do::buy_bait, bait}) &&
                content_.find(Bait::kind(), spare)->as<Bait>().type != BaitType::special) {
                done = traveller_.take(Do::discard, spare);
            }
        }
        return done.and_then([&] { return traveller_.take(Do::buy_bait, bait); });
    };
    const auto search = [&] {
        Done done = not_yet();
        for (const auto& zone : content_.records_naming(BaitTable::kind(), bait)) {
            if (!done && traveller_.place_with(BaitTable::kind(), zone->id())) {
                done = meet(zone->as<BaitTable>().requirements).and_then([&] {
                    return jobs_.search_for(zone, bait);
                });
            }
        }
        return done;
    };
    const auto gives = [&bait](const Reward& reward) {
        return std::min(1.0, 1.0 * count_in(reward.baits, bait));
    };
    return once(record->key().text(), [&] {
        return any_of(
            {buy_some, search,
             [&] { return collect(givers(bait), gives, {phrase("Winning %1"), {record->name()}}, left); }});
    });
}

Done Tasks::beat(const RecordPtr& rival, int count) {
    if (!traveller_.place_with(Rival::kind(), rival->id())) {
        return stop({phrase("No open road leads to %1."), {rival->name()}});
    }
    const auto met = meet(rival->as<Rival>().requirements);
    return met ? jobs_.win_matches(rival, count)
               : traveller_.go(traveller_.place_with(Rival::kind(), rival->id())).and_then([&]() -> Done {
                     return traveller_.refused({Do::challenge, rival->id()}, met.error());
                 });
}

Done Tasks::collect(const std::vector<RecordPtr>& givers, const Gain& gain, const Message& words,
                    const std::function<double()>& left) {
    std::vector<std::pair<double, RecordPtr>> offers;
    for (const auto& giver : givers) {
        const bool is_rival = &giver->kind() == &Rival::kind();
        const auto own =
            gain(is_rival ? giver->as<Rival>().winnings(traveller_.career().rival_wins.contains(giver->id()))
                          : giver->as<Quest>().reward);
        if (own > 0 && (is_rival || giver->as<Quest>().repeatable) &&
            traveller_.place_with(giver->kind(), giver->id())) {
            offers.emplace_back(own, giver);
        }
    }
    std::ranges::stable_sort(offers, std::greater(), &std::pair<double, RecordPtr>::first);
    Done done = left() <= 0 ? Done() : not_yet();
    for (const auto& [own, giver] : offers) {
        const auto* rival = &giver->kind() == &Rival::kind() ? &giver->as<Rival>() : nullptr;
        if (!done && rival != nullptr && gain(rival->winnings(true)) <= 0) {
            // Only its first win brings any.
            done = once(giver->key().text(), [&, &own_giver = giver] {
                       return beat(own_giver, 1);
                   }).and_then([&] { return left() <= 0 ? Done() : not_yet(); });
        } else if (!done) {
            done = collect_from(giver, own, words, left);
        }
    }
    return done;
}

Done Tasks::collect_from(const RecordPtr& giver, double gain, const Message& words,
                         const std::function<double()>& left) {
    const auto win_once = [&] {
        return once(giver->key().text(),
                    [&] { return &giver->kind() == &Rival::kind() ? beat(giver, 1) : finish_quest(giver); });
    };
    // The first round tells what the others will take.
    const auto amount = left();
    const auto earlier = repeated_steps().size();
    auto done = win_once();
    double tries = 0;
    for (const auto& repeated_step :
         std::span(repeated_steps()).subspan(std::min(earlier, repeated_steps().size()))) {
        tries += repeated_step.tries();
    }
    if (done && left() > 0) {
        done = tries_.take_on({.words = words,
                               .amount = amount,
                               .counts_successes = false,
                               .yield = gain / std::max(1.0, tries)});
    }
    // A lost stake can take away what was won, so a bot may need more rounds than a walkthrough.
    constexpr double most_rounds = 20'000;
    const auto patience = std::min(most_rounds, 100 + (10 * amount / gain));
    for (int rounds = 1; done && left() > 0; ++rounds) {
        done = rounds < patience ? win_once()
                                 : stop({phrase("%1 was given up after %2 (try|tries)."), {words, rounds}});
    }
    return done;
}

std::vector<RecordPtr> Tasks::givers(const std::string& id) const {
    std::vector<RecordPtr> found;
    for (const auto* kind : {&Rival::kind(), &Quest::kind()}) {
        std::ranges::copy(id.empty() ? content_.records(*kind) : content_.records_naming(*kind, id),
                          std::back_inserter(found));
    }
    return found;
}

Done Tasks::once(const std::string& name, const std::function<Done()>& work) {
    if (!sought_.insert(name).second) {
        return not_yet();
    }
    auto done = work();
    sought_.erase(name);
    return done;
}

} // namespace creel
