#include "benchmarks/measures.h"
#include "content/model/json_writer.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/tile.h"
#include "content/starter/starter.h"
#include "runtime/analysis/career_checks.h"
#include "runtime/analysis/reach/reach.h"
#include "runtime/pipeline/check.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSet>

namespace creel::benchmark {
namespace {

/// Each of the ids in a file's name or text gains the suffix.
std::string with_suffix(const std::string& text, const QSet<QString>& ids, const QString& suffix) {
    static const QRegularExpression id(R"((?<=["/:])\w+(?=["]|\.json))");
    auto changed = QString::fromStdString(text);
    qsizetype grown = 0;
    for (const auto& match : id.globalMatch(QString::fromStdString(text))) {
        if (ids.contains(match.captured())) {
            changed.insert(match.capturedEnd() + grown, suffix);
            grown += suffix.size();
        }
    }
    return changed.toStdString();
}

/// Whole starters, one below another on the map, with a road from each one's start to the last one's.
Snapshot starters(int copies) {
    const auto starter = starter_project().without_drafts();
    QSet<QString> ids;
    for (const auto& record : starter.all_records()) {
        // Tiles are shared, since some of their ids are also the words for terrains.
        if (&record->kind() != &Tile::kind()) {
            ids << QString::fromStdString(record->id());
        }
    }
    test::Files files;
    for (int copy = 0; copy < copies; ++copy) {
        const auto suffix = copy == 0 ? QString() : '_' + QString::number(copy);
        for (const auto& record : starter.all_records()) {
            auto fields = record->written();
            if (&record->kind() == &Place::kind()) {
                fields["cell"] = record->as<Place>().cell + Cell{0, 6 * copy};
            }
            if (record->key() == test::key_of("places/heron_bend")) {
                fields["gives"] = test::json(R"({"gear": ["cane_rod"]})");
            }
            files.emplace(with_suffix(record->key().file(), ids, suffix),
                          with_suffix(write_json(fields), ids, suffix));
        }
        if (copy > 0) {
            const auto last = copy == 1 ? std::string() : '_' + std::to_string(copy - 1);
            files = test::with_field(files, "places/heron_bend" + suffix.toStdString(), {"roads", 1U},
                                     "\"heron_bend" + last + '"');
        }
    }
    return test::content_of(files);
}

} // namespace

Samples reach_ms(int copies) {
    const auto content = starters(copies);
    if (!career_content(content)) {
        qFatal("The copies of the starter are not sound.");
    }
    Samples samples;
    for (int round = 0; round < 21; ++round) {
        QElapsedTimer timer;
        timer.start();
        Report report;
        const auto needs = Needs::of(content);
        const Reach reach(needs);
        check_reach(content, reach, report);
        check_soft_locks(content, reach, report);
        samples.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (any_blocks(report.take())) {
            qFatal("The copies of the starter cannot be finished.");
        }
    }
    return samples;
}

double command_mebibytes(const QStringList& arguments) {
    // GNU time prints the peak in KiB, as the last line.
    const auto ran =
        test::run_program("/usr/bin/time", QStringList{"-f", "%M", test::program_path("creel")} + arguments);
    if (ran.status != 0) {
        qFatal("creel failed: %s", qPrintable(ran.out + ran.err));
    }
    return ran.err.trimmed().section('\n', -1).toDouble() / 1024;
}

double command_ms(const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    if (const auto ran = test::run_creel(arguments); ran.status != 0) {
        qFatal("creel failed: %s", qPrintable(ran.out + ran.err));
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace creel::benchmark
