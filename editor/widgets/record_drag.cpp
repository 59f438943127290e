#include "editor/widgets/record_drag.h"

#include <QMimeData>

namespace creel {
namespace {

constexpr auto record_files_format = "application/x-creel-record-files";

} // namespace

std::unique_ptr<QMimeData> dragged_records(std::span<const RecordKey> keys) {
    QByteArrayList files;
    for (const auto& key : keys) {
        files << QByteArray::fromStdString(key.file());
    }
    auto drag = std::make_unique<QMimeData>();
    drag->setData(record_files_format, files.join('\n'));
    return drag;
}

std::vector<RecordKey> records_dragged_in(const QMimeData& drag, const Snapshot& content) {
    std::vector<RecordKey> keys;
    for (const auto& file : drag.data(record_files_format).split('\n')) {
        if (const auto key = key_for_file(file.toStdString()); key && content.find(*key)) {
            keys.push_back(*key);
        }
    }
    return keys;
}

} // namespace creel
