#include "runtime/view/bug_reporter.h"

#include "content/model/id.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/view/game.h"
#include "runtime/view/text.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace creel {

QString BugReporter::contents_words(const Game& game) {
    const auto [records, models, too_large] =
        report_contents(game.content(), game.run_so_far().value_or(Run()));
    std::vector<Message::Argument> drafts;
    for (const auto& record : records) {
        if (record->is_draft()) {
            drafts.emplace_back(record->key().text());
        }
    }
    const auto paths_of = [](const std::vector<AssetPtr>& assets) {
        std::vector<Message::Argument> paths;
        std::ranges::transform(assets, std::back_inserter(paths), &Asset::path);
        return paths;
    };
    QStringList lines{tr("The report holds your note, the last moves, and all of the game's records (%1).")
                          .arg(records.size())};
    for (const auto& [words, items] :
         {std::pair{tr("Drafts that go in too: %1."), drafts},
          {tr("Models that go in too: %1."), paths_of(models)},
          {tr("Models that are too large to go in: %1."), paths_of(too_large)}}) {
        if (!items.empty()) {
            lines << words.arg(translated(listed(items, 3)));
        }
    }
    return lines.join('\n');
}

void BugReporter::begin() {
    game_.release_all();
    game_.setPaused(true);
    is_open_ = true;
    contents_ = contents_words(game_);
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
