#include "content/store/private_folder.h"

#include "content/store/disk.h"
#include "content/store/output.h"

namespace creel {
namespace {

/// Empty if there is none.
QString link_on_the_way(const QDir& project, QString path) {
    for (; path.size() > project.path().size(); path = QFileInfo(path).path()) {
        if (QFileInfo(path).isSymLink()) {
            return path;
        }
    }
    return {};
}

} // namespace

QString private_path(const QDir& project, const QString& name) {
    return project.filePath(name.isEmpty() ? ".creel" : ".creel/" + name);
}

Result<> prepare_folder(const QDir& project, const QString& path) {
    if (const auto link = link_on_the_way(project, path); !link.isEmpty()) {
        return tl::unexpected(Failure{
            .message = {
                phrase("%1 is a link, and a save writes only inside the project. Make it a real folder."),
                {link.toStdString()}}});
    }
    // A project that was moved away must not come back as an empty folder.
    if (!project.exists()) {
        return io_failure(phrase("Cannot write %1: %2."), project.path().toStdString(), ENOENT);
    }
    return make_folder(path);
}

Result<> prepare_private_folder(const QDir& project, const QString& name) {
    auto ready = prepare_folder(project, private_path(project, name));
    if (const auto ignore = private_path(project, ".gitignore"); ready && !QFile::exists(ignore)) {
        ready = replace_file(ignore, "*\n");
    }
    return ready;
}

bool is_inside(const QDir& project, const QString& path) {
    return link_on_the_way(project, path).isEmpty();
}

} // namespace creel
