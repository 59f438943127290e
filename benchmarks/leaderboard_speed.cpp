#include "benchmarks/report.h"

void creel::benchmark::measure_the_leaderboard(const QString& /*pack*/) {}
