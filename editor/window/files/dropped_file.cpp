#include "editor/window/files/dropped_file.h"

#include "runtime/replay/bug_report.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace creel {

FileSort sort_of_file(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir() || file.fileName() == "project.json") {
        return FileSort::project;
    }
    if (path.endsWith(bug_report_suffix)) {
        return FileSort::replay;
    }
    return QStringList{"tmx", "tmj", "json", "xml"}.contains(file.suffix().toLower()) ? FileSort::map
                                                                                      : FileSort::table;
}

QStringList dropped_paths(const QMimeData& dragged) {
    QStringList paths;
    for (const auto& url : dragged.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace creel
