#include "runtime/view/bug_reporter.h"

#include "content/model/id.h"
#include "runtime/pipeline/playtest/bug_report.h"
#include "runtime/view/game.h"
#include "runtime/view/text.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace creel {

void BugReporter::begin() {
    game_.release_all();
    game_.setPaused(true);
    is_open_ = true;
    outcome_ =
        game_.run_so_far() ? QString() : tr("There is nothing to report yet. Play up to the moment first.");
    Q_EMIT changed();
}

void BugReporter::save(const QString& note) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const auto name = to_qt(id_from_name(game_.content().project()->name(), "game"));
    const auto path = folder.filePath(name + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz") +
                                      bug_report_suffix);
    const auto written =
        write_bug_report(game_.content(), game_.run_so_far().value_or(Run()), note.toStdString(), path);
    outcome_ = written ? tr("Saved. Send this file to the game's makers:\n%1").arg(path)
                       : translated(written.error().message);
    Q_EMIT changed();
}

void BugReporter::close() {
    is_open_ = false;
    Q_EMIT changed();
}

} // namespace creel
