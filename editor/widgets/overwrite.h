#pragma once

#include "content/model/findings/failure.h"

#include <QWidget>

namespace creel {

/// Whether the user gives up the file that an `occupied` failure names.
bool may_overwrite(QWidget* parent, const Failure& failure);

/// Calls `write(Force::no)`. If someone else's file is in the way, it asks, and calls `write(Force::yes)` or
/// gives `cancelled()`.
template <class Write>
auto write_or_ask(QWidget* parent, const Write& write) -> decltype(write(Force::no)) {
    auto written = write(Force::no);
    if (written || written.error().cause != Failure::Cause::occupied) {
        return written;
    }
    return may_overwrite(parent, written.error()) ? write(Force::yes) : cancelled();
}

} // namespace creel
