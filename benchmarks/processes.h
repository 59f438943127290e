#pragma once

#include <QStringList>

#include <functional>

namespace creel::benchmark {

/// What a process took, from its start to its end.
struct Usage {
    double ms = 0;
    double mebibytes = 0;
    /// Its standard output.
    QByteArray out;
};

/// The first word is the program, which must succeed.
Usage usage_of(const QStringList& command);
Usage creel_usage(const QStringList& arguments);

/// The median time and memory of each run. They take turns, so that all meet the same machine.
std::vector<Usage> in_turns(int rounds, const std::vector<std::function<Usage()>>& runs);

} // namespace creel::benchmark
