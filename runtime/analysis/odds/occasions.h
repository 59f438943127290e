#pragma once

#include "runtime/core/candidates.h"

namespace creel {

/// A time to fish at.
struct Occasion {
    bool night = false;
    When when;

    static Occasion of(const Angler& angler) { return {angler.night, angler.when}; }
    Angler given_to(Angler angler) const;
};

/// Tells times apart only by how some fish bite at them.
class Occasions {
public:
    Occasions(const Snapshot& content, std::vector<RecordPtr> fish);

    /// One of each sort that a career comes to. If no fish has a `when`, they are day and night.
    std::vector<Occasion> all() const;
    bool are_alike(const Occasion& first, const Occasion& second) const {
        return sort_of(first) == sort_of(second);
    }

private:
    std::vector<std::int64_t> sort_of(const Occasion& occasion) const;

    const Snapshot& content_;
    /// Those that have a `when`.
    std::vector<RecordPtr> fussy_;
};

} // namespace creel
