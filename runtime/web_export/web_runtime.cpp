#include "runtime/web_export/web_runtime.h"

#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/system/process.h"

#include <QDir>

namespace creel {

Result<WebRuntime> read_web_runtime() {
    const QFileInfo program(QString::fromStdString(system::own_program_path()));
    const QDir folder(QDir::cleanPath(program.canonicalPath() + "/../" CREEL_WEB_FOLDER));
    WebRuntime runtime;
    for (const auto& [name, part] : {std::pair{"page.html", &runtime.page},
                                     {"creel.js", &runtime.script},
                                     {"worker.js", &runtime.worker},
                                     {"creel.wasm", &runtime.core},
                                     {"licences.txt", &runtime.licences}}) {
        auto bytes = read_file(folder.filePath(name), limits::pack_bytes);
        if (!bytes) {
            return io_failure(
                phrase(
                    "Cannot read the web player's file %1: %2. Install the package creel-tools, or build with scripts/build."),
                folder.filePath(name).toStdString(), bytes.error().number);
        }
        *part = std::move(*bytes);
    }
    return runtime;
}

} // namespace creel
