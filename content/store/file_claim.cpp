#include "content/store/file_claim.h"

#include <QDir>
#include <QFileInfo>

namespace creel {

std::optional<FileClaim> FileClaim::take(const QString& file) {
    const QFileInfo target(link_target(file));
    auto folder = target.absoluteDir().filePath('.' + target.fileName() + ".lock");
    // Nothing can be written there, and so nothing overwritten. The first write says why.
    if (!QDir().mkpath(folder)) {
        return FileClaim(std::move(folder), Descriptor(-1));
    }
    auto lock = try_lock_folder(folder);
    // The last holder may have removed the folder in the moment before it let go.
    if (!lock || !QFile::exists(folder)) {
        return std::nullopt;
    }
    return FileClaim(std::move(folder), std::move(*lock));
}

FileClaim::~FileClaim() {
    if (lock_.is_open()) {
        QDir().rmdir(folder_);
    }
}

} // namespace creel
