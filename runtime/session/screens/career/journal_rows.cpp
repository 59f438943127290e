#include "content/model/fish_at.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/quantity_words.h"
#include "runtime/words/time_words.h"

namespace creel {
namespace {

MenuRow page_of(const RowList& list, const Spot& spot, const Fish& fish, const JournalEntry& journal_entry) {
    const auto& content = list.content();
    Texts facts{list.tr("Heaviest: %1", weight_text(list.tr, content, journal_entry.heaviest_lb))};
    if (journal_entry.perfect > 0) {
        facts.push_back(list.tr("Perfect: %1", journal_entry.perfect));
    }
    Texts tastes;
    for (const auto taste : fish.likes) {
        tastes.push_back(taste == Taste::none ? "" : list.tr(taste_label(content, taste)));
    }
    if (const auto liked = joined(tastes, ", "); !liked.empty()) {
        facts.push_back(list.tr("Likes: %1", liked));
    }
    if (spot.hooking == Hooking::dive && fish.depth_ft.min <= spot.depth_ft) {
        facts.push_back(list.tr("Depth: %1", band_text(list.tr, content, fish.depth_ft, spot.depth_ft)));
    }
    std::ranges::copy(bite_time_words(list.tr, content, fish), std::back_inserter(facts));
    return {.title = fish.name,
            .note = list.tr.fill("× %1", journal_entry.count),
            .detail = joined({fish.description, joined(facts, " · ")}, "\n"),
            .image = list.context.pictures.of(fish.look)};
}

void add_spot(RowList& list, const Record& spot) {
    auto ids = spot.as<Spot>().fish;
    for (const auto& boss : bosses_at(list.content(), spot.id())) {
        ids.push_back(boss->as<Boss>().fish);
    }
    const auto& journal = list.career().journal;
    auto fish = list.records(Fish::kind(), ids);
    const auto all = fish.size();
    const auto at_night = std::ranges::count_if(fish, [&journal](const RecordPtr& one) {
        return !journal.contains(one->id()) && one->as<Fish>().time == BiteTime::night;
    });
    const auto unknown =
        std::erase_if(fish, [&journal](const RecordPtr& one) { return !journal.contains(one->id()); });
    list.heading(list.tr("%1: %2 of %3", spot.name(), fish.size(), all));
    for (const auto& one : fish) {
        list.add(page_of(list, spot.as<Spot>(),
                         fish_at(list.content(), spot.as<Spot>(), one->id())->as<Fish>(),
                         journal.at(one->id())));
    }
    if (unknown > 0) {
        list.add({.detail = at_night > 0 ? list.tr("Still to catch: %1, and %2 of those only at night.",
                                                   unknown, at_night)
                                         : list.tr("Still to catch: %1.", unknown)});
    }
}

} // namespace

void add_journal_rows(RowList& list) {
    std::vector<std::string> known;
    for (const auto& place :
         list.records(Place::kind(), {list.career().visited.begin(), list.career().visited.end()})) {
        std::ranges::copy(place->as<Place>().spots, std::back_inserter(known));
    }
    auto spots = list.records(Spot::kind(), known);
    std::ranges::stable_sort(spots, {}, [](const RecordPtr& spot) { return spot->as<Spot>().tier; });
    for (const auto& spot : spots) {
        add_spot(list, *spot);
    }
    if (list.rows.empty()) {
        list.heading({});
        list.add({.detail = list.tr("The pages fill as you find water, and catch what is in it.")});
    }
}

} // namespace creel
