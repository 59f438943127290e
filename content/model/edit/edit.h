#pragma once

#include "content/model/record.h"

namespace creel {

/// One record before and after. A new record has no `before`, a deleted one no `after`; a renamed one has two
/// ids.
struct Change {
    RecordPtr before;
    RecordPtr after;
};

/// The only way that content changes: one undo step in the editor, one save on the command line.
struct Edit {
    Message label;
    std::vector<Change> changes;

    bool empty() const { return changes.empty(); }
    /// Adds the change, unless it changes nothing.
    void add(RecordPtr before, RecordPtr after);
    Edit reversed() const;
    /// This edit and then `next`, as one. Changes that cancel out are dropped.
    Edit followed_by(const Edit& next) const;
};

} // namespace creel
