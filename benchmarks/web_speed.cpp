#include "benchmarks/big_projects.h"
#include "benchmarks/groups.h"

#include <QProcess>

namespace creel::benchmark {

void measure_the_web_player(const Starter& starter) {
    qputenv("CREEL_BUILD", CREEL_BIN_DIR "/..");
    const test::Sandbox models(shoal(true));
    const test::Sandbox shapes(shoal(false));
    if (QProcess::execute("node", {CREEL_SOURCE_DIR "/benchmarks/web_speed.js", starter.project,
                                   models.project(), shapes.project()}) != 0) {
        qFatal("The web player could not be measured.");
    }
}

} // namespace creel::benchmark
