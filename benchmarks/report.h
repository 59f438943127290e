#pragma once

#include "benchmarks/measures.h"

#include <functional>

namespace creel::benchmark {

double percentile(Samples samples, std::size_t share);

/// The medians of two measures, taken in turns so that both meet the same machine.
std::pair<double, double> side_by_side(int rounds, const std::function<double()>& ours,
                                       const std::function<double()>& baseline);

QString figure(double value, const QString& unit);

/// One line of a Markdown table.
void print_row(const QStringList& cells);
void report(const QString& measure, const QString& ours, const QString& baseline, const QString& goal,
            bool met);

// Groups that have a file of their own. Each prints its rows.
void measure_imports();
void measure_the_leaderboard(const QString& pack);

} // namespace creel::benchmark
