#include "editor/pages/bait/odds_table.h"

#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>
#include <map>

namespace creel {
namespace {

struct OddsWords {
    Q_DECLARE_TR_FUNCTIONS(OddsTable)
};

using Type = OddsTable::Row::Type;

constexpr auto unknown_odds = std::numeric_limits<double>::quiet_NaN();

Angler with_bait(Angler angler, const RecordPtr& bait) {
    angler.bait = bait ? bait->id() : std::string();
    return angler;
}

class SheetWriter {
public:
    explicit SheetWriter(const Survey& survey) : survey_(survey) {
        std::ranges::transform(survey.matrix.baits, std::back_inserter(table_.baits),
                               &BaitMatrix::BaitOdds::bait);
    }

    OddsTable take() { return std::move(table_); }

    void heading(const QString& label, const QString& help = {}) {
        table_.rows.push_back({.label = label, .help = help});
    }

    /// `value_of` takes a bait's position.
    template <class ValueOf>
    void add(OddsTable::Row row, const ValueOf& value_of) {
        for (std::size_t bait = 0; bait < table_.baits.size(); ++bait) {
            row.values.push_back(value_of(bait));
        }
        table_.rows.push_back(std::move(row));
    }

    const Odds& odds(std::size_t bait) const { return survey_.matrix.baits[bait].odds; }

    /// Null until it is known, and for a bait that hooks a boss.
    const CastForecast* forecasts(std::size_t bait) const {
        if (bait >= survey_.forecasts.size()) {
            return nullptr;
        }
        const auto& known = survey_.forecasts[bait];
        return known && !known->duels.empty() ? &*known : nullptr;
    }

    void add_prospect(Type type, const char* key, const QString& label, const QString& help,
                      double CastForecast::* figure) {
        add({type, key, label, help}, [&](std::size_t bait) {
            return forecasts(bait) != nullptr ? forecasts(bait)->*figure : unknown_odds;
        });
    }

    template <class Row>
    void add_table(const std::string& key, const std::vector<Row>& rows,
                   std::vector<double> Odds::* chances) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            add({Type::chance, key + rows[row].id, to_qt(rows[row].title())}, [&](std::size_t bait) {
                return row < (odds(bait).*chances).size() ? (odds(bait).*chances)[row] : 0;
            });
        }
    }

private:
    const Survey& survey_;
    OddsTable table_;
};

QString fish_label(const Survey& survey, const Record& fish) {
    return rolls_dice(survey.spot->as<Spot>().hooking)
               ? QStringLiteral("%1. %2").arg(fish.as<Fish>().rank).arg(to_qt(fish.name()))
               : to_qt(fish.name());
}

} // namespace

std::vector<std::optional<CastForecast>> Survey::fight_duels(DuelOddsCache& odds_cache,
                                                             const Progress& progress) const {
    std::vector<std::optional<CastForecast>> found;
    for (std::size_t bait = 0; bait < matrix.baits.size() && proceed(progress, bait, matrix.baits.size());
         ++bait) {
        found.push_back(
            odds_cache.forecasts(CastPlan::of(content, spot, with_bait(angler, matrix.baits[bait].bait)),
                                 matrix.baits[bait].odds, progress));
    }
    return found;
}

OddsTable bite_table(const Survey& survey) {
    const auto& spot = survey.spot->as<Spot>();
    const bool is_dive = spot.hooking == Hooking::dive;
    SheetWriter table(survey);
    table.add({Type::amount, "worth",
               is_dive ? OddsWords::tr("Worth of one fish") : OddsWords::tr("Worth of a cast"),
               OddsWords::tr("The mean price of what bites, if it is always landed.")},
              [&table](std::size_t bait) { return table.odds(bait).worth(); });
    if (spot.landing == Landing::duel) {
        const auto how =
            '\n' +
            OddsWords::tr("For an angler at full health, who fights whatever bites and strikes each turn.");
        table.add_prospect(Type::amount, "earnings", OddsWords::tr("Earned by duelling"),
                           OddsWords::tr("The trophy and the victory's pay, for each cast.") + how,
                           &CastForecast::earnings);
        table.add_prospect(Type::chance, "win", OddsWords::tr("Bites won"),
                           OddsWords::tr("How often the duel is won.") + how, &CastForecast::win);
        table.add_prospect(Type::chance, "survival", OddsWords::tr("Bites survived"),
                           OddsWords::tr("How often it does not end in failed death saves.") + how,
                           &CastForecast::survival);
    } else {
        table.add({Type::amount, "points", OddsWords::tr("Mean points")},
                  [&table](std::size_t bait) { return table.odds(bait).expected_points; });
    }
    if (spot.hooking == Hooking::dice) {
        const auto rules = spot_rules(survey.content, spot).dice;
        table.heading(OddsWords::tr("Sizes"));
        table.add_table("size ", rules.sizes, &Odds::sizes);
        table.heading(OddsWords::tr("Grades of a bite"));
        table.add_table("grade ", rules.grades, &Odds::grades);
    }
    table.heading(is_dive ? OddsWords::tr("Share of the fish") : OddsWords::tr("Fish"));
    for (std::size_t row = 0; const auto& fish : survey.matrix.fish) {
        table.add({Type::chance, fish->key().text(), fish_label(survey, *fish), {}, fish},
                  [&](std::size_t bait) { return survey.matrix.baits[bait].fish[row]; });
        ++row;
    }
    table.add({Type::chance, "nothing", OddsWords::tr("No bite")},
              [&table](std::size_t bait) { return table.odds(bait).nothing; });
    return table.take();
}

OddsTable contest_table(const Survey& survey) {
    const auto& spot = survey.spot->as<Spot>();
    SheetWriter table(survey);
    const auto all = survey.content.records(Rival::kind());
    std::vector rivals(all.begin(), all.end());
    std::ranges::stable_sort(rivals, {},
                             [](const RecordPtr& rival) { return rival->as<Rival>().catch_bonus; });
    const auto rules = spot_rules(survey.content, spot).dice;
    std::vector<Tackle> tackles;
    tackles.reserve(survey.matrix.baits.size());
    for (const auto& column : survey.matrix.baits) {
        tackles.push_back(Tackle::of(survey.content, with_bait(survey.angler, column.bait)));
    }
    if (!rivals.empty()) {
        table.heading(OddsWords::tr("Rivals beaten"), OddsWords::tr("A tie is not counted."));
    }
    for (const auto& rival : rivals) {
        // Most baits have one of a few bonuses.
        std::map<int, double> by_bonus;
        table.add(
            {Type::chance, rival->key().text(), to_qt(rival->name()), {}, rival}, [&](std::size_t bait) {
                const auto [known, is_new] = by_bonus.try_emplace(tackles[bait].total(&Effects::catch_bonus));
                return is_new
                           ? known->second =
                                 odds_of_match(Tournament::of(rules, rival->as<Rival>(), tackles[bait])).win
                           : known->second;
            });
    }
    if (spot.landing != Landing::duel) {
        return table.take();
    }
    table.heading(OddsWords::tr("Duels won"), OddsWords::tr("From full health, by striking each turn."));
    const auto candidates = find_candidates(survey.content, spot, survey.angler);
    for (const auto& fish : survey.matrix.fish) {
        if (const auto index = static_cast<std::size_t>(
                std::ranges::find(candidates, fish, &Candidate::record) - candidates.begin());
            index < candidates.size()) {
            table.add({Type::chance, fish->key().text(), fish_label(survey, *fish), {}, fish},
                      [&](std::size_t bait) {
                          const auto* known = table.forecasts(bait);
                          return known != nullptr && index < known->duels.size() ? known->duels[index].win
                                                                                 : unknown_odds;
                      });
        }
    }
    return table.take();
}

} // namespace creel
