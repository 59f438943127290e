#pragma once

#include "content/model/schema/decode.h"

namespace creel {

/// Some fields of a `Group`, to lay over another one. A field that is set counts even at its default.
template <class Group>
struct Overrides {
    Value written = Value::Object{};

    /// `base` with the fields that are set. One with a rejected value is passed over.
    Group over(Group base) const {
        decode(written, Group::table(), Slot::of(base));
        return base;
    }
};

} // namespace creel
