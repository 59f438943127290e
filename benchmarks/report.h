#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace creel::benchmark {

using Samples = std::vector<double>;

double percentile(Samples samples, std::size_t share);

/// The medians of two measures, taken in turns so that both meet the same machine.
std::pair<double, double> side_by_side(int rounds, const std::function<double()>& ours,
                                       const std::function<double()>& baseline);

/// Runs the event loop.
void wait_ms(int milliseconds);

QString figure(double value, const QString& unit);

/// One line of a Markdown table.
void print_row(const QStringList& cells);
void report(const QString& measure, const QString& ours, const QString& baseline, const QString& goal,
            bool met);

} // namespace creel::benchmark
