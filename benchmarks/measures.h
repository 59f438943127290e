#pragma once

#include "tests/support/fixtures.h"

#include <QStringList>

#include <vector>

namespace creel::benchmark {

using Samples = std::vector<double>;

/// Runs the event loop.
void wait_ms(int milliseconds);

/// From starting a program until the X server shows its main window.
double ms_to_window(const QString& program, const QStringList& arguments);

/// The most that a program holds in memory, in MiB, from its start until 13 s after the `keys` are pressed in
/// it.
double peak_mebibytes(const QString& program, const QStringList& arguments, const QString& keys);

double cones_frames_per_second();
/// Over up to ten seconds of a cast at a spot of the starter, at 480 × 720.
double cast_frames_per_second(const std::string& spot);

/// The mill pond's five known questions, one after another.
double mill_pond_ms(bool plainly);

struct SolverRun {
    double states = 0;
    double ms = 0;
    double peak_bytes = 0;
};

/// Of one `creel solve`, as a process of its own.
SolverRun solver_run(const test::Files& project);

/// From an edit of a bait until the Bait page has painted the odds of every fish on every bait.
Samples matrix_ms(const std::string& hooking, int fish, int baits);

/// Reachability and soft locks, in a world of this many starters.
Samples reach_ms(int copies);
/// Of one run of `creel`, which must succeed.
double command_ms(const QStringList& arguments);
double command_mebibytes(const QStringList& arguments);

struct Painting {
    /// From a move of the pointer until the canvas has been painted.
    Samples moves;
    /// From the release until every panel has taken the edit.
    Samples releases;
};

/// Strokes, rectangles and fills on a square map, both fitted to the view and close up.
Painting painting_ms(int side);

/// From an edit of the marlin's band until the preview has shown a frame that has it.
Samples edit_to_preview_ms(const QString& project);

} // namespace creel::benchmark
