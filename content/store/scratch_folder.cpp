#include "content/store/scratch_folder.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <cerrno>

namespace creel {
namespace {

void remove_abandoned(const QString& parent) {
    for (QDirIterator entries(parent, {".creel-*.part"}, QDir::AllEntries | QDir::Hidden | QDir::NoSymLinks);
         entries.hasNext();) {
        const auto entry = entries.nextFileInfo();
        if (!entry.isDir()) {
            QFile::remove(entry.filePath());
        } else if (const auto lock = try_lock_folder(entry.filePath())) {
            QDir(entry.filePath()).removeRecursively();
        }
    }
}

} // namespace

Result<ScratchFolder> ScratchFolder::make_in(const QString& parent) {
    const auto failed = [&parent](int error) {
        return io_failure(phrase("Cannot write %1: %2."), parent.toStdString(), error);
    };
    remove_abandoned(parent);
    // Another program may take a folder for an abandoned one, in the moment before it is locked.
    for (int attempt = 0; attempt < 10; ++attempt) {
        auto path = QDir(parent).filePath(
            QStringLiteral(".creel-%1.part").arg(QRandomGenerator::system()->generate64(), 0, 36));
        if (const auto made = system::make_private_folder(path.toStdString()); !made) {
            return failed(made.error());
        }
        if (auto lock = try_lock_folder(path); lock && QFile::exists(path)) {
            return ScratchFolder(std::move(path), std::move(*lock));
        }
    }
    return failed(EAGAIN);
}

ScratchFolder::~ScratchFolder() {
    if (lock_.is_open()) {
        QDir(path_).removeRecursively();
    }
}

} // namespace creel
