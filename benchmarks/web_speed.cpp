#include "benchmarks/groups.h"

#include <QProcess>

namespace creel::benchmark {

void measure_the_web_player(const Starter& starter) {
    qputenv("CREEL_BUILD", CREEL_BIN_DIR "/..");
    if (QProcess::execute("node", {CREEL_SOURCE_DIR "/benchmarks/web_speed.js", starter.project}) != 0) {
        qFatal("The web player could not be measured.");
    }
}

} // namespace creel::benchmark
