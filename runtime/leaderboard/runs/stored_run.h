#pragma once

#include "content/model/json/value.h"
#include "runtime/core/playthrough.h"

#include <QByteArray>

namespace creel::leaderboard {

/// What adds up over a guest's runs.
struct RunTotals {
    std::int64_t runs = 0;
    std::int64_t fish_caught = 0;
    std::int64_t collisions = 0;
    std::int64_t near_misses = 0;
    std::int64_t best_dodge_streak = 0;
    /// In thousandths of a foot.
    std::int64_t deepest = 0;

    void add(const RunTotals& other);
};

/// A finished run in the form that the database keeps. Its inputs are kept beside it.
struct StoredRun {
    /// JSON.
    std::string stats;
    /// CBOR: a list of the events, each a list of its type, tick, fish, x, depth and value.
    QByteArray moves;
    RunTotals totals;

    static StoredRun of(const Playthrough& run);
};

Value moves_json(const QByteArray& moves);

/// The lines of a submission's inputs, and back.
std::string joined_inputs(const Value& inputs);
Value split_inputs(const std::string& joined);

} // namespace creel::leaderboard
