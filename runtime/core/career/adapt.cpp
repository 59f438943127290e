#include "content/model/former_ids.h"
#include "content/model/kinds/calendar.h"
#include "runtime/core/career/ledger.h"
#include "runtime/core/career/saved_fields.h"
#include "runtime/core/career/step.h"

#include <algorithm>
#include <utility>

namespace creel {
namespace {

/// For two records that have become one.
void merge(int& count, int more) {
    count = static_cast<int>(std::min<std::int64_t>(1'000'000'000, std::int64_t{count} + more));
}

void merge(JournalEntry& journal_entry, const JournalEntry& more) {
    merge(journal_entry.count, more.count);
    merge(journal_entry.perfect, more.perfect);
    journal_entry.heaviest_lb = std::max(journal_entry.heaviest_lb, more.heaviest_lb);
}

class Renamer {
public:
    explicit Renamer(const Snapshot& content) : renames_(content) {}

    template <class Member>
    void operator()(std::string_view /*key*/, Member& member, std::string_view kind) const {
        if constexpr (std::is_same_v<Member, std::vector<Trophy>>) {
            for (auto& trophy : member) {
                visit_saved(trophy, *this);
            }
        } else if constexpr (std::is_same_v<Member, When>) {
            follow(member.season, Season::kind());
            follow(member.weather, Weather::kind());
        } else if constexpr (std::ranges::range<Member>) {
            if (const auto* known = find_kind(kind)) {
                follow(member, *known);
            }
        }
    }

private:
    void follow(std::string& id, const Kind& kind) const { id = renames_.current(kind, id); }

    template <class Ids>
    void follow(Ids& ids, const Kind& kind) const {
        for (const auto& id : std::exchange(ids, {})) {
            ids.insert(ids.end(), renames_.current(kind, id));
        }
    }

    template <class Item>
    void follow(std::map<std::string, Item>& items, const Kind& kind) const {
        for (const auto& [id, item] : std::exchange(items, {})) {
            merge(items[renames_.current(kind, id)], item);
        }
    }

    FormerIds renames_;
};

int price_today(const CareerStatus& status, const Trophy& trophy) {
    const auto& content = status.content();
    const auto fish = content.find(Fish::kind(), trophy.fish);
    if (!fish || trophy.size.empty()) {
        return fish ? fish->as<Fish>().price : 0;
    }
    const auto spot = content.find(Spot::kind(), trophy.spot);
    const auto sizes = (spot ? spot_rules(content, spot->as<Spot>()) : status.rules()).dice.sizes;
    const auto size = std::ranges::find(sizes, trophy.size, &Size::id);
    return size != sizes.end() ? count_in(size->prices, trophy.grade) : fish->as<Fish>().price;
}

} // namespace

void adapt(const Snapshot& content, Angler& angler) {
    visit_saved(angler, Renamer(content));
}

void adapt(const Snapshot& content, Career& career, CareerLog& log) {
    visit_saved(career, Renamer(content));
    CareerLedger ledger(content, career, log);
    std::erase_if(career.inventory.baits, [](const auto& stock) { return stock.second <= 0; });
    if (!career.inventory.baits.contains(career.bait) || !content.find(Bait::kind(), career.bait)) {
        career.bait.clear();
    }
    for (auto& trophy : career.inventory.catches) {
        trophy.price = price_today(ledger.status(), trophy);
    }
    ledger.tidy_tackle();
    ledger.raise_tier();
    if (const auto start = start_place(content); start && !content.find(Place::kind(), career.place)) {
        ledger.arrive(*start);
    }
}

} // namespace creel
