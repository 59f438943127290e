#include "runtime/analysis/career/tries.h"

#include "content/model/kinds/project.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// A walkthrough gives up on one step after so many tries, though it picks their luck.
constexpr double most_lucky_tries = 20'000;

} // namespace

std::int64_t RepeatedStep::rounded_tries() const {
    const auto exact = std::clamp(tries(), 1.0, 1e15);
    const auto unit = std::max(1.0, std::pow(10.0, std::floor(std::log10(exact)) - 1));
    return std::llround(std::round(exact / unit) * unit);
}

Tries::Tries(Traveller& traveller, Attempts& attempts, Prover& prover, Supplier& supplier)
    : traveller_(traveller), content_(traveller.content()), attempts_(attempts), prover_(prover),
      supplier_(supplier), outfitter_(traveller), limit_(content_.project()->as<Project>().long_shot_tries) {}

void Tries::aim_at(RecordKey goal, Effort effort) {
    goal_ = std::move(goal);
    effort_ = effort;
}

Done Tries::take_on(RepeatedStep repeated_step) {
    // A bot would only waste its time on far more than the limit.
    if (repeated_step.tries() > limit_ &&
        (effort_ < Effort::long_shots ||
         (!attempts_.chooses_luck() && repeated_step.tries() > 25 * limit_))) {
        return stop({phrase("%1 would take about %2 (try|tries)."),
                     {repeated_step.words, repeated_step.rounded_tries()}});
    }
    repeated_step.position = traveller_.inputs().size();
    repeated_step.goal = goal_;
    repeated_steps_.push_back(std::move(repeated_step));
    return {};
}

Done Tries::carry_out(Job job) {
    Done done = job.left() <= 0 ? Done() : stop(job.hopeless);
    std::ranges::stable_sort(job.ways, std::greater(), &Way::bound);
    // A walkthrough takes the first way at fair odds, and a bot the best.
    for (std::set<const Way*> failed; !done;) {
        const auto enough = job.left() / limit_;
        const auto plenty = attempts_.chooses_luck() ? enough : std::numeric_limits<double>::infinity();
        const Way* best = nullptr;
        for (auto& way : job.ways) {
            if (failed.contains(&way) || way.bound < enough ||
                (best != nullptr && best->yield >= std::min(plenty, way.bound))) {
                continue;
            }
            way.yield = yield_of(job, way, way.outfit, plenty);
            best = way.yield >= enough && (best == nullptr || way.yield > best->yield) ? &way : best;
        }
        if (best == nullptr) {
            return try_improved(job, std::move(done));
        }
        done = repeat(job, *best);
        failed.insert(best);
    }
    return done;
}

double Tries::yield_of(const Job& job, const Way& way, const Outfit& outfit, double enough) {
    if (traveller_.is_cancelled() || !outfitter_.fits(outfit)) {
        return 0;
    }
    return job.yield({content_, prover_, attempts_.odds(), way.spot ? way.spot->id() : std::string(),
                      outfitter_.angler_in(outfit, *way.place, way.occasion), outfit.bold, enough});
}

Way Tries::improved(const Job& job, Way way, const Available& available) {
    const auto enough = job.left() / limit_;
    const auto score = [&](const Outfit& outfit) { return yield_of(job, way, outfit, enough); };
    auto own = available;
    own.baits.erase(way.outfit.bait.empty() ? own.baits.end() : own.baits.begin(), own.baits.end());
    if (way.spot && way.spot->as<Spot>().hooking == Hooking::dice) {
        std::ranges::transform(spot_rules(content_, way.spot->as<Spot>()).dice.sizes,
                               std::back_inserter(own.size_caps), &Size::id);
    }
    way.outfit = outfitter_.best(way.outfit, way.kept, own, way.landing, score, enough);
    way.yield = score(way.outfit);
    way.suits_any_time = !way.spot;
    return way;
}

Done Tries::try_improved(const Job& job, Done failure) {
    constexpr std::size_t most_ways = 8;
    if (effort_ == Effort::plain) {
        return failure;
    }
    const auto gather = [this](bool spends_scarce) {
        return is_obtaining_
                   ? Available{.level = traveller_.status().level(), .skill = traveller_.career().skill}
                   : supplier_.available(spends_scarce);
    };
    auto done = std::move(failure);
    // What cannot be earned again is spent on a long shot only if nothing else can win at all.
    for (const bool spends_scarce : effort_ == Effort::long_shots
                                        ? std::vector{false, true}
                                        : std::vector{effort_ == Effort::scarce_upgrades}) {
        auto available = gather(spends_scarce);
        std::vector<std::pair<const Way*, Way>> offers;
        for (const auto& way : std::span(job.ways).first(std::min(most_ways, job.ways.size()))) {
            offers.emplace_back(&way, improved(job, way, available));
        }
        std::ranges::stable_sort(offers, std::greater(),
                                 [](const auto& offer) { return offer.second.yield; });
        for (const auto& [usual, better] : offers) {
            const auto least =
                effort_ == Effort::long_shots ? std::numeric_limits<double>::min() : job.left() / limit_;
            if (!done && better.yield >= least) {
                done = obtain_and_repeat(job, *usual, better, available);
            }
        }
        if (done) {
            break;
        }
    }
    return done;
}

Done Tries::obtain_and_repeat(const Job& job, const Way& usual, Way better, Available& available) {
    constexpr int most_disappointments = 8;
    for (int left = most_disappointments; left > 0 && better.yield > 0; --left) {
        // Tackle is worth a long shot of its own only where nothing can be won without it.
        const auto is_vital = yield_of(job, usual, usual.outfit, job.left() / limit_) == 0;
        const auto effort =
            std::exchange(effort_, is_vital && effort_ == Effort::long_shots ? effort_ : Effort::plain);
        const bool was_obtaining = std::exchange(is_obtaining_, true);
        const bool is_obtained = supplier_.obtain(better.outfit, available);
        is_obtaining_ = was_obtaining;
        effort_ = effort;
        if (is_obtained) {
            return repeat(job, better);
        }
        better = improved(job, usual, available);
    }
    return stop(job.hopeless);
}

Done Tries::repeat(const Job& job, const Way& way) {
    RepeatedStep repeated_step{.words = job.words,
                               .amount = job.left(),
                               .counts_successes = job.counts_successes,
                               .yield = way.yield};
    if (repeated_step.amount <= 0) {
        return {};
    }
    repeated_step.yield_for = [yield = job.yield, spot = way.spot ? way.spot->id() : std::string(),
                               occasion = way.occasion, bold = way.outfit.bold, enough = way.yield](
                                  const CareerStatus& status, Prover& prover, CastOdds& odds) {
        const auto angler = occasion.given_to(status.angler());
        return yield({status.content(), prover, odds, spot, angler, bold, enough});
    };
    const auto patience =
        attempts_.chooses_luck() ? most_lucky_tries : std::max(100.0, 12 * repeated_step.tries());
    auto done = get_ready(job, way).and_then([&] { return take_on(repeated_step); });
    for (int tried = 0; done && job.left() > 0; ++tried) {
        if (tried >= patience) {
            return stop({phrase("%1 was given up after %2 (try|tries)."), {job.words, tried}});
        }
        const auto before = job.left();
        done = job.try_once(way);
        if (done && attempts_.chooses_luck() && job.left() >= before) {
            done = stop(job.hopeless);
        }
        done = done && job.left() > 0 ? get_ready(job, way) : done;
    }
    // Only what came off counts towards the odds.
    if (!done && !repeated_steps_.empty() && repeated_steps_.back().goal == goal_ &&
        repeated_steps_.back().yield == way.yield) {
        repeated_steps_.pop_back();
    }
    return done;
}

Done Tries::get_ready(const Job& job, const Way& way) {
    return (job.prepare ? job.prepare() : Done())
        .and_then([&] { return way.outfit.bait.empty() ? Done() : supplier_.stock(way.outfit.bait); })
        .and_then([&] {
            return way.suits_any_time ? traveller_.go(way.place)
                                      : traveller_.go(way.place, *way.spot, way.occasion);
        })
        .and_then([&] { return outfitter_.put_on(way.outfit); });
}

} // namespace creel
