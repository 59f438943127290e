#pragma once

#include "runtime/analysis/odds/bait_matrix.h"
#include "runtime/analysis/odds/duel_odds.h"

#include <QString>

#include <optional>
#include <vector>

namespace creel {

/// Figures for each bait, as a heat map shows them.
struct OddsTable {
    struct Row {
        enum class Type : std::uint8_t { heading, chance, amount };

        Type type = Type::heading;
        /// The same from one edit to the next.
        std::string key;
        QString label;
        QString help;
        /// The record that the row is about, if any.
        RecordPtr record;
        /// One for each bait. Not a number while it is unknown.
        std::vector<double> values;
    };

    /// Null for a bare hook.
    std::vector<RecordPtr> baits;
    std::vector<Row> rows;
};

/// All that the tables are made from.
struct Survey {
    Snapshot content;
    RecordPtr spot;
    Angler angler;
    BaitMatrix matrix;
    /// One for each bait, once the duels have been worked out.
    std::vector<std::optional<CastForecast>> forecasts;

    /// Works out those prospects. It may take seconds.
    std::vector<std::optional<CastForecast>> fight_duels(DuelOddsCache& odds_cache,
                                                         const Progress& progress) const;
};

/// The worth of a cast, and the chance of each size, grade and fish.
OddsTable bite_table(const Survey& survey);
/// The chance to win each duel, and to beat each rival.
OddsTable contest_table(const Survey& survey);

} // namespace creel
