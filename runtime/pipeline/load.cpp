#include "runtime/pipeline/load.h"

#include "content/model/findings/finding_codes.h"
#include "content/store/project_folder.h"
#include "runtime/core/cast.h"
#include "runtime/pipeline/saves/replay_files.h"

namespace creel {

Result<Pack> load_pack(const QString& path) {
    return open_pack_file(path).and_then(
        [&path](const ByteSource& bytes) { return load_pack(bytes, rules_version, path.toStdString()); });
}

Result<LoadedContent> load_content(const QString& path) {
    if (path.endsWith(bug_report_suffix)) {
        return read_replay_file(path).and_then([&path](const ReplayFile& file) -> Result<LoadedContent> {
            if (!file.content) {
                return file_fault(codes::bad_replay, path.toStdString(),
                                  {phrase("%1 holds no content."), {path.toStdString()}});
            }
            return LoadedContent{.content = *file.content};
        });
    }
    if (const QFileInfo named(path); named.isFile() && named.fileName() != "project.json") {
        return read_pack(path).map([](const Pack& pack) { return LoadedContent{.content = pack.content}; });
    }
    return ProjectFolder::open(path).map(
        [](const ProjectFolder& project) { return LoadedContent{project.content(), project.strays()}; });
}

} // namespace creel
