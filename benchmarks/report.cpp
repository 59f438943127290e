#include "benchmarks/report.h"

#include <QEventLoop>
#include <QLocale>
#include <QTextStream>
#include <QTimer>

#include <algorithm>

namespace creel::benchmark {

double percentile(Samples samples, std::size_t share) {
    std::ranges::sort(samples);
    return samples.at((samples.size() - 1) * share / 100);
}

std::pair<double, double> side_by_side(int rounds, const std::function<double()>& ours,
                                       const std::function<double()>& baseline) {
    Samples first;
    Samples second;
    for (int round = 0; round < rounds; ++round) {
        first.push_back(ours());
        second.push_back(baseline());
    }
    return {percentile(first, 50), percentile(second, 50)};
}

void wait_ms(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void print_row(const QStringList& cells) {
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

QString figure(double value, const QString& unit) {
    return QLocale(QLocale::English).toString(value, 'f', 0) + ' ' + unit;
}

void report(const QString& measure, const QString& ours, const QString& baseline, const QString& goal,
            bool met) {
    print_row({measure, ours, baseline, goal, met ? "met" : "**missed**"});
}

} // namespace creel::benchmark
