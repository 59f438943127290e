#include "runtime/session/play/career_play.h"

#include "content/model/kinds/boss.h"
#include "runtime/session/play/game.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

bool is_special(const Snapshot& content, const std::string& bait) {
    return Tackle::of(content, {.bait = bait}).has_special_bait();
}

} // namespace

void CareerPlay::open(const Snapshot& content, std::unique_ptr<SaveStore> store) {
    content_ = game_.in_own_words(content);
    save_ = std::move(store);
    show_title();
}

void CareerPlay::visit(const Snapshot& content, const std::string& place) {
    if (!content.is(content_)) {
        history_.note_an_edit(game_.stage() == Stage::result);
    }
    content_ = game_.in_own_words(content);
    clear_news();
    if (career_.place.empty()) {
        career_ = start_career(content_, game_.seed(), news_);
    }
    adapt(content_, career_, news_);
    const bool moves = place != career_.place && content_.find(Place::kind(), place);
    if (std::exchange(is_open_, true) && !moves && game_.stage() != Stage::menu) {
        game_.set_content(content_, game_.subject());
        return;
    }
    game_.drop_cast();
    if (moves) {
        career_.place = place;
        career_.visited.insert(place);
        history_.note_a_jump();
    }
    show_place();
}

void CareerPlay::close() {
    if (is_open_) {
        game_.drop_cast();
        is_open_ = false;
        game_.end_career();
        changed();
    }
}

void CareerPlay::forget() {
    close();
    career_ = {};
    history_ = {};
}

void CareerPlay::take_up(const Snapshot& content, Career career) {
    forget();
    career_ = std::move(career);
    visit(content, {});
}

void CareerPlay::rewind() {
    if (const auto cast = history_.last_cast()) {
        career_ = history_.steps()[*cast].before;
        history_.go_to(*cast);
    }
    clear_news();
    changed();
}

void CareerPlay::follow(const Snapshot& content, const Run& run) {
    take_up(content, run.career.value_or(Career()));
    for (const auto& input : run.inputs) {
        if (!take(input)) {
            break;
        }
    }
    clear_news();
    show_place();
}

void CareerPlay::go_to_step(std::size_t step) {
    is_browsing_ = true;
    game_.drop_cast();
    is_browsing_ = false;
    const auto input = history_.steps().at(step).input;
    career_ = history_.steps()[step].before;
    history_.go_to(step);
    clear_news();
    adapt(content_, career_, news_);
    is_open_ = true;
    if (input.type == Type::cast && !refusal(status(), input)) {
        set_scene(input.id);
        game_.resume_cast(input.recording);
        game_.scrub(input.recording.length());
    } else {
        take(input);
        show_place();
    }
}

void CareerPlay::show_title() {
    const auto loaded = save_ ? save_->load() : FoundSave();
    saved_ = loaded.value_or(FoundSave());
    save_refusal_ = loaded ? std::nullopt : std::optional(loaded.error());
    history_ = {};
    CareerLog unshown;
    career_ = saved_.saved ? saved_.saved->career : start_career(content_, 1, unshown);
    adapt(content_, career_, unshown);
    is_open_ = true;
    is_at_title_ = true;
    clear_news();
    show_place();
}

void CareerPlay::reword() {
    if (is_open_) {
        content_ = game_.in_own_words(content_);
        changed();
    }
}

std::optional<SavedCast> CareerPlay::waiting_cast() const {
    return is_at_title_ && saved_.saved && saved_.saved->cast
               ? resumed_cast(content_, career_, *saved_.saved->cast)
               : std::nullopt;
}

void CareerPlay::resume() {
    const auto cast = waiting_cast();
    is_at_title_ = false;
    if (cast) {
        set_scene(cast->spot);
        game_.resume_cast(cast->recording);
    }
    changed();
}

void CareerPlay::start_anew(std::uint32_t seed) {
    clear_news();
    if (const auto kept = save_ ? save_->set_aside() : Result<>(); !kept) {
        trouble_ = kept.error().message;
        changed();
        return;
    }
    history_ = {};
    before_ = {};
    career_ = start_career(content_, seed, news_);

    is_at_title_ = false;
    conclude();
    show_place();
}

void CareerPlay::apply(const CareerInput& input) {
    clear_news();
    take(input);
    conclude();
    show_place();
}

void CareerPlay::fish(const std::string& spot, const std::string& special_bait) {
    game_.drop_cast();
    clear_news();
    if (!special_bait.empty()) {
        usual_bait_ = is_special(content_, career_.bait) ? usual_bait_ : career_.bait;
        take({Type::hook, special_bait});
    } else if (is_special(content_, career_.bait)) {
        hook_ordinary_bait();
    }
    const auto water = content_.find(Spot::kind(), spot);
    if (const auto rod = water ? rod_for(water->as<Spot>().landing) : nullptr;
        rod && !status().carries(rod->id())) {
        take({Type::equip, rod->id()});
    }
    if (const auto reason = refusal(status(), {Type::cast, spot})) {
        trouble_ = reason;
    }
    if (trouble_) {
        show_place();
        return;
    }
    set_scene(spot);
    if (!game_.notice()) {
        game_.start_cast();
    }
}

void CareerPlay::fish_again() {
    game_.drop_cast();
    const auto spot = content_.find(Spot::kind(), game_.subject().spot);
    const auto boss = spot ? boss_on_bait(content_, *spot, career_.bait) : nullptr;
    fish(std::string(game_.subject().spot),
         boss && !career_.bosses.contains(boss->id()) ? career_.bait : std::string());
}

void CareerPlay::book(const std::string& spot, const Recording& recording) {
    if (is_browsing_) {
        return;
    }
    clear_news();
    const bool was_baited = !career_.bait.empty();
    if (take({Type::cast, spot, recording}) && was_baited && career_.bait.empty()) {
        hook_ordinary_bait();
    }
    conclude();
    changed();
}

void CareerPlay::save_cast(const Playthrough& cast) {
    // A failure is met again, and shown, when the cast ends.
    if (save_ && !is_at_title_) {
        std::ignore = save_->store(career_, SavedCast::of(cast));
    }
}

void CareerPlay::save_cast_in_background(const Playthrough& cast) {
    if (save_ && !is_at_title_) {
        save_->store_in_background(career_, SavedCast::of(cast));
    }
}

void CareerPlay::show_place() {
    const auto status_here = status();
    const auto& here = status_here.place().spots;
    const auto all = content_.records(Spot::kind());
    auto spot = game_.subject().spot;
    if (!here.empty() && std::ranges::count(here, spot) == 0) {
        spot = here.front();
    }
    // A place without water looks out on its neighbour's.
    const RoadMap road_map(content_);
    for (const auto& neighbour :
         here.empty() ? road_map.neighbours(career_.place) : std::span<const RecordPtr>()) {
        if (const auto& theirs = neighbour->as<Place>().spots; !theirs.empty()) {
            spot = theirs.front();
            break;
        }
    }
    set_scene(content_.find(Spot::kind(), spot) || all.empty() ? spot : all.front()->id());
}

std::vector<RecordPtr> CareerPlay::bosses_here() const {
    std::vector<RecordPtr> bosses;
    const auto here = content_.find(Place::kind(), career_.place);
    for (const auto& spot : here ? here->as<Place>().spots : std::span<const std::string>()) {
        std::ranges::copy_if(bosses_at(content_, spot), std::back_inserter(bosses),
                             [this](const RecordPtr& boss) {
                                 return !career_.bosses.contains(boss->id()) &&
                                        content_.find(Fish::kind(), boss->as<Boss>().fish);
                             });
    }
    // One that can be hooked now comes first.
    std::ranges::stable_partition(bosses, [this](const RecordPtr& boss) {
        return career_.inventory.baits.contains(boss->as<Boss>().bait);
    });
    return bosses;
}

RecordPtr CareerPlay::rod_for(Landing landing) const {
    const auto now = status();
    const auto rank = [&](const RecordPtr& rod) {
        return std::pair(now.carries(rod->id()), lineage(content_, rod).size());
    };
    RecordPtr best;
    for (const auto& id : career_.inventory.owned) {
        if (const auto rod = content_.find(Gear::kind(), id);
            rod && rod->as<Gear>().is_rod_for(landing) &&
            (now.carries(id) || !refusal(now, {Type::equip, id})) && (!best || rank(rod) > rank(best))) {
            best = rod;
        }
    }
    return best;
}

void CareerPlay::clear_news() {
    before_ = career_;
    news_.clear();
    trouble_.reset();
    remark_.reset();
}

bool CareerPlay::take(const CareerInput& input) {
    constexpr std::size_t most_in_the_editor = 5000;

    auto before = career_;
    if (const auto taken = step(content_, career_, input, news_); !taken) {
        trouble_ = taken.error();
        return false;
    }
    std::vector<std::string> landed;
    for (const auto& [fish, page] : career_.journal) {
        if (const auto earlier = before.journal.find(fish);
            earlier == before.journal.end() || earlier->second.count < page.count) {
            landed.push_back(fish);
        }
    }
    history_.add({std::move(before), input, std::move(landed)},
                 game_.is_standalone() ? CareerHistory::latest_steps : most_in_the_editor);
    return true;
}

void CareerPlay::hook_ordinary_bait() {
    const auto& box = career_.inventory.baits;
    const auto spare = std::ranges::find_if(box, [this](const auto& stock) {
        return content_.find(Bait::kind(), stock.first) && !is_special(content_, stock.first);
    });
    take({Type::hook, box.contains(usual_bait_) ? usual_bait_
                      : spare != box.end()      ? spare->first
                                                : std::string()});
}

void CareerPlay::conclude() {
    if (const auto stored =
            save_ && !is_at_title_ && !trouble_ ? save_->store(career_, std::nullopt) : Result<>();
        !stored) {
        trouble_ = Message(phrase("The game was not saved. %1"), {stored.error().message});
    }
    happened();
}

void CareerPlay::set_scene(const std::string& spot) {
    const auto now = status();
    game_.set_career_scene(content_, spot, now.angler(), now.next_seed());
    changed();
}

} // namespace creel
