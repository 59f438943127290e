#include "editor/pages/bait/odds_panel.h"

#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>
#include <map>

namespace creel {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(OddsPanel)
};

using Type = OddsPanel::Row::Type;

constexpr auto unknown = std::numeric_limits<double>::quiet_NaN();

Angler with_bait(Angler angler, const RecordPtr& bait) {
    angler.bait = bait ? bait->id() : std::string();
    return angler;
}

class SheetWriter {
public:
    explicit SheetWriter(const Survey& survey) : survey_(survey) {
        std::ranges::transform(survey.matrix.baits, std::back_inserter(sheet_.baits),
                               &BaitMatrix::BaitOdds::bait);
    }

    OddsPanel take() { return std::move(sheet_); }

    void heading(const QString& label, const QString& help = {}) {
        sheet_.rows.push_back({.label = label, .help = help});
    }

    /// `value_of` takes a bait's position.
    template <class ValueOf>
    void add(OddsPanel::Row row, const ValueOf& value_of) {
        for (std::size_t bait = 0; bait < sheet_.baits.size(); ++bait) {
            row.values.push_back(value_of(bait));
        }
        sheet_.rows.push_back(std::move(row));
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
            return forecasts(bait) != nullptr ? forecasts(bait)->*figure : unknown;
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
    OddsPanel sheet_;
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

OddsPanel bite_sheet(const Survey& survey) {
    const auto& spot = survey.spot->as<Spot>();
    const bool is_dive = spot.hooking == Hooking::dive;
    SheetWriter sheet(survey);
    sheet.add({Type::amount, "worth", is_dive ? Words::tr("Worth of one fish") : Words::tr("Worth of a cast"),
               Words::tr("The mean price of what bites, if it is always landed.")},
              [&sheet](std::size_t bait) { return sheet.odds(bait).worth(); });
    if (spot.landing == Landing::duel) {
        const auto how =
            '\n' +
            Words::tr("For an angler at full health, who fights whatever bites and strikes each turn.");
        sheet.add_prospect(Type::amount, "earnings", Words::tr("Earned by duelling"),
                           Words::tr("The trophy and the victory's pay, for each cast.") + how,
                           &CastForecast::earnings);
        sheet.add_prospect(Type::chance, "win", Words::tr("Bites won"),
                           Words::tr("How often the duel is won.") + how, &CastForecast::win);
        sheet.add_prospect(Type::chance, "survival", Words::tr("Bites survived"),
                           Words::tr("How often it does not end in failed death saves.") + how,
                           &CastForecast::survival);
    } else {
        sheet.add({Type::amount, "points", Words::tr("Mean points")},
                  [&sheet](std::size_t bait) { return sheet.odds(bait).expected_points; });
    }
    if (spot.hooking == Hooking::dice) {
        const auto rules = spot_rules(survey.content, spot).dice;
        sheet.heading(Words::tr("Sizes"));
        sheet.add_table("size ", rules.sizes, &Odds::sizes);
        sheet.heading(Words::tr("Grades of a bite"));
        sheet.add_table("grade ", rules.grades, &Odds::grades);
    }
    sheet.heading(is_dive ? Words::tr("Share of the fish") : Words::tr("Fish"));
    for (std::size_t row = 0; const auto& fish : survey.matrix.fish) {
        sheet.add({Type::chance, fish->key().text(), fish_label(survey, *fish), {}, fish},
                  [&](std::size_t bait) { return survey.matrix.baits[bait].fish[row]; });
        ++row;
    }
    sheet.add({Type::chance, "nothing", Words::tr("No bite")},
              [&sheet](std::size_t bait) { return sheet.odds(bait).nothing; });
    return sheet.take();
}

OddsPanel contest_sheet(const Survey& survey) {
    const auto& spot = survey.spot->as<Spot>();
    SheetWriter sheet(survey);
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
        sheet.heading(Words::tr("Rivals beaten"), Words::tr("A tie is not counted."));
    }
    for (const auto& rival : rivals) {
        // Most baits have one of a few bonuses.
        std::map<int, double> by_bonus;
        sheet.add(
            {Type::chance, rival->key().text(), to_qt(rival->name()), {}, rival}, [&](std::size_t bait) {
                const auto [known, is_new] = by_bonus.try_emplace(tackles[bait].total(&Effects::catch_bonus));
                return is_new
                           ? known->second =
                                 odds_of_match(Tournament::of(rules, rival->as<Rival>(), tackles[bait])).win
                           : known->second;
            });
    }
    if (spot.landing != Landing::duel) {
        return sheet.take();
    }
    sheet.heading(Words::tr("Duels won"), Words::tr("From full health, by striking each turn."));
    const auto candidates = find_candidates(survey.content, spot, survey.angler);
    for (const auto& fish : survey.matrix.fish) {
        if (const auto index = static_cast<std::size_t>(
                std::ranges::find(candidates, fish, &Candidate::record) - candidates.begin());
            index < candidates.size()) {
            sheet.add({Type::chance, fish->key().text(), fish_label(survey, *fish), {}, fish},
                      [&](std::size_t bait) {
                          const auto* known = sheet.forecasts(bait);
                          return known != nullptr && index < known->duels.size() ? known->duels[index].win
                                                                                 : unknown;
                      });
        }
    }
    return sheet.take();
}

} // namespace creel
