#include "content/starter/starter.h"

#include <QDirIterator>
#include <QFile>

namespace creel {

Snapshot starter_project() {
    const QDir root(":/starter");
    std::vector<RecordPtr> records;
    for (QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        const auto key = key_for_file(root.relativeFilePath(file.fileName()).toStdString());
        if (key && file.open(QIODevice::ReadOnly)) {
            records.push_back(Record::read(*key, file.readAll().toStdString()));
        }
    }
    return Snapshot(std::move(records));
}

} // namespace creel
