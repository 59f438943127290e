#include "content/starter/starter.h"

#include "content/art/gather.h"
#include "content/starter/templates.h"

#include <QDirIterator>
#include <QFile>

#include <array>

namespace creel {
namespace {

Snapshot built_in_project(const QDir& root) {
    std::vector<RecordPtr> records;
    Asset::Files assets;
    for (QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        const auto path = root.relativeFilePath(file.fileName()).toStdString();
        auto bytes = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
        if (const auto key = key_for_file(path)) {
            records.push_back(Record::read(*key, bytes));
        } else {
            assets[path] = std::move(bytes);
        }
    }
    return Snapshot(std::move(records)).with_assets(assets_among(assets));
}

} // namespace

Snapshot starter_project() {
    return built_in_project(QDir(":/starter"));
}

Snapshot coast_project() {
    return built_in_project(QDir(":/coast"));
}

std::span<const ProjectTemplate> project_templates() {
    static constexpr std::array all{
        ProjectTemplate{"starter", phrase("Starter"),
                        phrase("A whole game along a river, to play and to change"), &starter_project},
        ProjectTemplate{"coast", phrase("Coast"),
                        phrase("A small sea game with its own art, sound and words"), &coast_project},
        ProjectTemplate{"empty", phrase("Empty"), phrase("No records at all"), [] { return Snapshot(); }}};
    return all;
}

} // namespace creel
