#include "content/model/fish_at.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/quantity_words.h"
#include "runtime/words/time_words.h"

namespace creel {
namespace {

/// A fish that has not been caught shows its outline, and how to find it.
MenuRow page_of(const RowList& list, const Spot& spot, const Record& record) {
    const auto& content = list.content();
    const auto local = fish_at(content, spot, record.id());
    const auto& fish = local->as<Fish>();
    Texts facts;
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
    const auto known = list.career().journal.find(record.id());
    if (known == list.career().journal.end()) {
        return {.id = "unknown:" + record.id(),
                .title = list.tr("Not caught yet"),
                .facts = {{joined(facts, " · ")}},
                .image = list.context.pictures.of(fish.look, Pictures::FishStyle::silhouette)};
    }
    const auto& [count, perfect, heaviest_lb] = known->second;
    facts.insert(facts.begin(),
                 {list.tr("Caught: %1", count), perfect > 0 ? list.tr("Perfect: %1", perfect) : ""});
    return {.id = "page:" + record.id(),
            .title = fish.name,
            .note = list.tr("Your best: %1", weight_text(list.tr, content, heaviest_lb)),
            .detail = fish.description,
            .facts = {{joined(facts, " · ")}},
            .image = list.context.pictures.of(fish.look)};
}

void add_spot(RowList& list, const Record& spot) {
    auto ids = spot.as<Spot>().fish;
    for (const auto& boss : bosses_at(list.content(), spot.id())) {
        ids.push_back(boss->as<Boss>().fish);
    }
    const auto& journal = list.career().journal;
    auto fish = list.records(Fish::kind(), ids);
    const auto unknown = std::ranges::stable_partition(
        fish, [&journal](const RecordPtr& one) { return journal.contains(one->id()); });
    list.heading(list.tr("%1: %2 of %3", spot.name(), fish.size() - unknown.size(), fish.size()));
    for (const auto& one : fish) {
        auto page = page_of(list, spot.as<Spot>(), *one);
        // A fish may live at several spots.
        page.id += ':' + spot.id();
        list.add(std::move(page));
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
