#include "benchmarks/report.h"

void creel::benchmark::measure_imports() {}
