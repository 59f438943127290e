#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// A field that both sides changed, each in its own way. The empty path is a record that one side deleted, or
/// cannot read.
struct Dispute {
    /// Null on a side that deleted it.
    RecordPtr mine;
    RecordPtr theirs;
    Path field;

    const Record& record() const { return mine ? *mine : *theirs; }
};

enum class Keep : std::uint8_t { mine, theirs };

struct Merge {
    Edit edit;
    std::vector<Dispute> disputes;
};

/// Makes their changes, one record each, on content that has moved on from the same start. It follows a
/// rename on either side. `choices` settle the disputes in order; past their end, mine is kept.
Merge merge(const Snapshot& mine, const Edit& theirs, std::span<const Keep> choices = {});

} // namespace creel
