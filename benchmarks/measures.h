#pragma once

#include <QStringList>

#include <vector>

namespace creel::benchmark {

using Samples = std::vector<double>;

/// Runs the event loop.
void wait_ms(int milliseconds);

/// From starting a program until the X server shows its main window.
double ms_to_window(const QString& program, const QStringList& arguments);

/// The most that a program holds in memory, in MiB, from its start until 13 s after `key` is pressed in it.
double peak_mebibytes(const QString& program, const QStringList& arguments, const QString& key);

double cones_frames_per_second();
/// Over one whole dive of the starter's Deep Hook, at 480 × 720.
double dive_frames_per_second();

/// From an edit of the marlin's band until the preview has shown a frame that has it.
Samples edit_to_preview_ms(const QString& project);

} // namespace creel::benchmark
