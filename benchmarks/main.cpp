#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/starter/starter.h"
#include "editor/window/main_window.h"
#include "runtime/pipeline/export.h"

#include <QApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <array>

namespace creel::benchmark {
namespace {

struct Group {
    const char* name;
    void (*measure)(const Starter&);
};

constexpr std::array all_groups{Group{"programs", measure_the_programs},
                                Group{"frames", measure_frame_rates},
                                Group{"web", measure_the_web_player},
                                Group{"preview", measure_the_preview},
                                Group{"stalls", measure_stalls},
                                Group{"painting", measure_painting},
                                Group{"matrix", measure_the_matrix},
                                Group{"check", measure_the_check},
                                Group{"career", measure_the_career},
                                Group{"bots", measure_the_bots},
                                Group{"tune", measure_tuning},
                                Group{"solver", measure_the_solver},
                                Group{"design", measure_boss_design},
                                Group{"imports", measure_imports},
                                Group{"leaderboard", measure_the_leaderboard}};

int run_groups(const QStringList& wanted) {
    QStringList names;
    std::ranges::transform(all_groups, std::back_inserter(names), &Group::name);
    for (const auto& name : wanted) {
        if (!names.contains(name)) {
            qCritical("There is no group %s. The groups are: %s.", qPrintable(name),
                      qPrintable(names.join(", ")));
            return 2;
        }
    }
    const QTemporaryDir scratch;
    const Starter starter{scratch.filePath("project"), scratch.filePath("game.creelpack")};
    if (!ProjectFolder::create(starter.project, starter_project()) ||
        !export_pack(starter_project(), starter.pack)) {
        qFatal("Cannot write the starter to %s.", qPrintable(scratch.path()));
    }
    print_row({"Measure", "Creel", "Baseline", "Goal", "Result"});
    print_row({"---", "--:", "--:", "---", "---"});
    for (const auto& [name, measure] : all_groups) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            measure(starter);
        }
    }
    return 0;
}

} // namespace
} // namespace creel::benchmark

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    creel::prepare_application();
    return creel::benchmark::run_groups(QApplication::arguments().mid(1));
}
