#pragma once

#include "content/model/support/progress.h"

#include <QWidget>

namespace creel {

/// Runs work on another thread, and returns when it ends. The window keeps painting, but takes no input.
/// Work that lasts gets a progress dialog, whose Cancel makes the Progress answer false.
void run_task(QWidget* parent, const QString& label, const Task& work);

} // namespace creel
