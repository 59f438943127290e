#pragma once

#include "content/model/edit/edit.h"
#include "content/model/snapshot.h"
#include "content/model/support/progress.h"
#include "runtime/pipeline/report/text_table.h"

namespace creel {

class Prover;

/// What changed from one content to another, as their packs would hold it, and what that does to the game.
struct Diff {
    struct Changed {
        Path field;
        Value before;
        Value after;
        /// The path, with a switch named by its id: `map.switches[tide].on.count`.
        std::string label;
    };
    struct OfRecord {
        /// A renamed record has two ids.
        Change change;
        std::vector<Changed> fields;
    };
    /// One field, across the records of a kind.
    struct Column {
        const Kind* kind = nullptr;
        std::string field;
        int records = 0;
        /// After over before, if it is a number.
        std::optional<double> factor;
    };
    /// A figure that moved. One that could not be worked out, or did not exist, is none.
    struct Moved {
        RecordKey record;
        /// For scripts, and for people.
        std::string key;
        Message label;
        bool is_chance = true;
        std::optional<double> before;
        std::optional<double> after;
        Message remark;
    };

    /// An asset that a pack would hold. It has no path on a side that lacks it, and two paths if it was
    /// renamed.
    struct OfAsset {
        std::string before;
        std::string after;
    };

    std::vector<OfRecord> records;
    std::vector<OfAsset> assets;
    std::vector<Column> columns;
    std::vector<Moved> odds;
    std::vector<Moved> proofs;
    std::vector<Moved> targets;

    /// None if it was cancelled.
    static std::optional<Diff> of(const Snapshot& before, const Snapshot& after, Prover& prover,
                                  const Progress& progress = {});

    std::vector<TextTable> tables() const;
    Value json() const;
};

/// Fills the odds, the proofs and the targets. False if it was cancelled.
bool add_effects(Diff& diff, const Snapshot& before, const Snapshot& after, Prover& prover,
                 const Progress& progress);

} // namespace creel
