#pragma once

#include "runtime/view/game.h"

namespace creel {

/// What the result screen says of a finished cast.
struct CastReport {
    /// The score or, at the lake, what the cast was worth.
    std::int64_t figure = 0;
    QString verdict;
    /// How the score was made up.
    QString sum;
    /// Why a fish was lost, or why there was none. Empty if all went well.
    QString reason;
    /// Each has a `label` and a `value`.
    QVariantList stats;

    static CastReport of(const Game& game);
};

QString seconds_text(int milliseconds);
QString points_text(std::int64_t count);
QString pounds_text(Decimal weight);

} // namespace creel
