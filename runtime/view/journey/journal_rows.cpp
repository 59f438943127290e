#include "content/model/kinds/boss.h"
#include "runtime/view/cast_report.h"
#include "runtime/view/fish_images.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

struct JournalWords {
    Q_DECLARE_TR_FUNCTIONS(JournalRows)
};

SheetRow page_of(const Fish& fish, const Tally& tally) {
    QStringList facts{JournalWords::tr("Heaviest: %1").arg(pounds_text(tally.heaviest_lb))};
    if (tally.perfect > 0) {
        facts << JournalWords::tr("Perfect: %1").arg(tally.perfect);
    }
    if (fish.likes != Taste::none) {
        facts << JournalWords::tr("Likes: %1")
                     .arg(translated(
                         Fish::table().find("likes")->choices[static_cast<std::size_t>(fish.likes)].label));
    }
    return {.title = to_qt(fish.name),
            .note = QStringLiteral("× %1").arg(tally.count),
            .detail = to_qt(fish.description) + '\n' + facts.join(" · "),
            .image = FishImages::url(fish.look)};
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
    list.heading(JournalWords::tr("%1: %2 of %3")
                     .arg(to_qt(spot.name()), QString::number(fish.size()), QString::number(all)));
    for (const auto& one : fish) {
        list.add(page_of(one->as<Fish>(), journal.at(one->id())));
    }
    if (unknown > 0) {
        list.add({.detail = at_night > 0
                                ? JournalWords::tr("Still to catch: %1, and %2 of those only at night.")
                                      .arg(unknown)
                                      .arg(at_night)
                                : JournalWords::tr("Still to catch: %1.").arg(unknown)});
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
        list.add({.detail = JournalWords::tr("The pages fill as you find water, and catch what is in it.")});
    }
}

} // namespace creel
