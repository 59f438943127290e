#include "runtime/pipeline/sibling_program.h"

#include "content/system/process.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace creel {

Result<QString> find_sibling(const QString& name, Phrase missing) {
    // Not applicationDirPath(): `creel` has no QCoreApplication.
    const QFileInfo own(QString::fromStdString(system::own_program_path()));
    auto program = QStandardPaths::findExecutable(name, {own.canonicalPath()});
    program = program.isEmpty() ? QStandardPaths::findExecutable(name) : program;
    if (program.isEmpty()) {
        const auto package = name == "creel-server" ? "creel-tools" : name.toStdString();
        return tl::unexpected(Failure{.message = {missing, {name.toStdString(), package}}});
    }
    return program;
}

} // namespace creel
