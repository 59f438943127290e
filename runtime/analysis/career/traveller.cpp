#include "runtime/analysis/career/traveller.h"

#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/core/calendar.h"

#include <algorithm>
#include <utility>

namespace creel {
namespace {

using Inputs = std::vector<CareerInput>;

const std::vector<std::string>& offers_of(const Place& place, const Kind& kind) {
    if (&kind == &Gear::kind() || &kind == &Bait::kind()) {
        return &kind == &Gear::kind() ? place.sells.gear : place.sells.baits;
    }
    if (&kind == &Spot::kind() || &kind == &Quest::kind()) {
        return &kind == &Spot::kind() ? place.spots : place.quests;
    }
    return &kind == &BaitTable::kind() ? place.bait_tables : place.rivals;
}

/// What may pass time at a place. A cast without inputs is given up at once.
Inputs pastimes_at(const Place& place) {
    Inputs pastimes{{Traveller::Do::sleep}};
    for (const auto& [type, ids] : {std::pair(Traveller::Do::cast, &place.spots),
                                    std::pair(Traveller::Do::search, &place.bait_tables)}) {
        for (const auto& id : *ids) {
            pastimes.push_back({type, id});
        }
    }
    return pastimes;
}

using Fits = std::function<bool(std::int64_t minute)>;

/// The start of the next hour that fits, within so many days.
std::optional<std::int64_t> next_fitting(const Fits& fits, std::int64_t now, std::int64_t days) {
    for (auto minute = ((now / 60) + 1) * 60; minute <= now + (days * minutes_a_day); minute += 60) {
        if (fits(minute)) {
            return minute;
        }
    }
    return std::nullopt;
}

/// Takes the inputs again and again on a copy of the career. Empty if that never brings the time.
Inputs repeated_until(const Snapshot& content, Career career, const Inputs& round, const Fits& fits,
                      std::int64_t last_minute) {
    const CareerStatus status(content, career);
    Inputs taken;
    CareerLog log;
    std::set<int> minutes_seen;
    for (std::int64_t before = -1;
         std::exchange(before, career.minutes) != career.minutes &&
         (minutes_seen.insert(status.minute_of_day()).second || career.minutes < last_minute);) {
        for (const auto& input : round) {
            if (!step(content, career, input, log)) {
                return {};
            }
            taken.push_back(input);
        }
        if (fits(career.minutes)) {
            return taken;
        }
    }
    return {};
}

} // namespace

Message Stop::words() const {
    return cause && refusal ? Message({"%1 %2"}, {*refusal, *cause})
                            : cause.value_or(refusal.value_or(Message()));
}

std::vector<RecordKey> goals_in(const CareerLog& log) {
    using News = CareerEvent::Type;
    std::vector<RecordKey> goals;
    for (const auto& event : log) {
        if (event.type == News::arrived || event.type == News::handed_in) {
            goals.push_back({event.type == News::arrived ? &Place::kind() : &Quest::kind(), event.id});
        } else if (event.type == News::caught_boss) {
            goals.push_back({&Boss::kind(), event.id});
        }
    }
    return goals;
}

Traveller::Traveller(const Snapshot& content, std::uint32_t seed, Listener listener)
    : content_(content), listener_(std::move(listener)) {
    CareerLog log;
    career_ = start_career(content, seed, log);
    note(log);
}

Done Traveller::take(const CareerInput& input) {
    if (is_cancelled_) {
        return tl::unexpected(Stop());
    }
    CareerLog log;
    if (const auto taken = step(content_, career_, input, log); !taken) {
        return refused(input, {taken.error()});
    }
    inputs_.push_back(input);
    note(log);
    is_cancelled_ = listener_ && !listener_(input, log);
    return {};
}

tl::unexpected<Stop> Traveller::refused(const CareerInput& input, Stop reason) const {
    if (const auto words = reason.refusal ? std::nullopt : refusal(status_, input)) {
        reason.refusal = Message(phrase("Its next step was: %1. The rules refuse that. %2"),
                                 {input_words(content_, input), *words});
        if (reason.cause && reason.cause->text() == words->text()) {
            reason.cause.reset();
        }
    }
    return tl::unexpected(std::move(reason));
}

Done Traveller::go(const RecordPtr& place) {
    auto done = career_.place == place->id() ? Done() : take(Do::travel, place->id());
    for (const auto& id : done ? std::span(place->as<Place>().quests) : std::span<const std::string>()) {
        for (const auto type : {Do::hand_in, Do::accept}) {
            if ((type == Do::hand_in || !career_.quests_done.contains(id)) && !refusal(status_, {type, id})) {
                done = take(type, id);
            }
        }
    }
    return done;
}

Done Traveller::go(const RecordPtr& place, const Record& spot, const Occasion& occasion) {
    constexpr int most_missed = 20;
    const Occasions occasions(content_, listed_fish(content_, spot.as<Spot>()));
    const auto& calendar = content_.derived<Calendar>();
    const auto fits = [&](std::int64_t minute) {
        auto when = calendar.at(career_.seed, minute);
        return occasions.are_alike(
            occasion, {is_night_at(status_.rules().career, when.hour.value_or(0)), std::move(when)});
    };
    // Rare weather in a short season may take years.
    const auto days = content_.records(Weather::kind()).empty() ? 1 + calendar.days_a_year()
                                                                : 2000 + (2 * calendar.days_a_year());
    auto done = go(place);
    if (done && !fits(career_.minutes) && !career_.bait.empty()) {
        done = take(Do::hook);
    }
    for (int missed = 0; done && !fits(career_.minutes); ++missed) {
        const auto due = missed < most_missed ? next_fitting(fits, career_.minutes, days) : std::nullopt;
        // Far off, it sleeps until the day before. If it then misses the time, it goes on to the next.
        const auto until = [this](std::int64_t end) {
            return wait_for([end](std::int64_t minute) { return minute >= end; }, end);
        };
        if (!due || (*due - career_.minutes > minutes_a_day && !until(*due - minutes_a_day)) ||
            (!fits(career_.minutes) && !wait_for(fits, *due) && !until(*due + 60))) {
            return stop({occasion.when != When()
                             ? phrase("The time at which the fish bites never comes at %1.")
                         : occasion.night ? phrase("Night never comes at %1.")
                                          : phrase("Day never comes at %1."),
                         {place->name()}});
        }
    }
    return done;
}

Done Traveller::wait_for(const Fits& fits, std::int64_t last_minute) {
    const auto waiting = waiting_for(fits, last_minute);
    auto done = waiting.empty() ? tl::unexpected(Stop()) : Done();
    for (const auto& input : waiting) {
        done = done.and_then([&] { return take(input); });
    }
    return done;
}

Done Traveller::take_at(const std::function<bool(const Place&)>& fits, const CareerInput& input) {
    const auto place = nearest([&fits](const Record& record) { return fits(record.as<Place>()); });
    return (place ? go(place) : Done()).and_then([&] { return take(input); });
}

RecordPtr Traveller::nearest(const std::function<bool(const Record&)>& fits) const {
    const auto& road_map = content_.derived<RoadMap>();
    std::vector places{content_.find(Place::kind(), career_.place)};
    std::set seen{places.front().get()};
    for (std::size_t next = 0; next < places.size(); ++next) {
        if (fits(*places[next])) {
            return places[next];
        }
        for (const auto& neighbour : road_map.neighbours(places[next]->id())) {
            if (career_.visited.contains(neighbour->id()) && seen.insert(neighbour.get()).second) {
                places.push_back(neighbour);
            }
        }
    }
    return nullptr;
}

RecordPtr Traveller::place_with(const Kind& kind, const std::string& id) const {
    const auto has_it = [&](const Record& place) {
        return career_.visited.contains(place.id()) &&
               std::ranges::count(offers_of(place.as<Place>(), kind), id) > 0;
    };
    std::vector<RecordPtr> known;
    std::ranges::copy_if(content_.records_naming(Place::kind(), id), std::back_inserter(known),
                         [&has_it](const RecordPtr& place) { return has_it(*place); });
    return known.size() > 1 ? nearest(has_it) : known.empty() ? nullptr : known.front();
}

void Traveller::note(const CareerLog& log) {
    for (auto& goal : goals_in(log)) {
        if (reached_.insert(goal).second) {
            arrivals_.push_back({std::move(goal), inputs_.size()});
        }
    }
    for (const auto& event : log) {
        if (event.type == CareerEvent::Type::got_gear) {
            gear_owned_.push_back(content_.find(Gear::kind(), event.id));
        }
    }
}

std::vector<CareerInput> Traveller::waiting_for(const Fits& fits, std::int64_t last_minute) const {
    constexpr int most_places = 12;
    Inputs waiting;
    const auto serves = [&](const Record& place, const Inputs& pastime) {
        auto round = pastime;
        if (place.id() != career_.place) {
            round.insert(round.begin(), {Do::travel, place.id()});
            round.push_back({Do::travel, career_.place});
        }
        waiting = repeated_until(content_, career_, round, fits, last_minute);
        return !waiting.empty();
    };
    const auto bed = nearest([](const Record& place) { return place.as<Place>().bed; });
    if (bed && (serves(*bed, {{Do::sleep}}) || serves(*bed, {{Do::sleep}, {Do::sleep}}))) {
        return waiting;
    }
    nearest([&, tried = 0](const Record& place) mutable {
        return ++tried > most_places ||
               std::ranges::any_of(pastimes_at(place.as<Place>()),
                                   [&](const CareerInput& input) { return serves(place, {input}); }) ||
               serves(place, {});
    });
    return waiting;
}

} // namespace creel
