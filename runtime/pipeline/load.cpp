#include "runtime/pipeline/load.h"

#include "content/check/structure.h"
#include "content/store/project_folder.h"
#include "runtime/core/cast.h"
#include "runtime/pipeline/saves/replay_files.h"

namespace creel {

Result<Pack> load_pack(const QString& path) {
    auto pack = read_pack(path);
    if (!pack) {
        return pack;
    }
    if (pack->manifest.rules_version > rules_version) {
        return file_fault(
            "newer-format", path.toStdString(),
            {phrase(
                 "This pack needs rules version %1, and this version of Creel has %2. Use a newer version."),
             {pack->manifest.rules_version, rules_version}});
    }
    Report report;
    check_structure(pack->content, report);
    if (auto findings = report.take(); any_blocks(findings)) {
        return tl::unexpected(
            Failure{.cause = Failure::Cause::content,
                    .message = {phrase("%1 has errors, and cannot be played."), {path.toStdString()}},
                    .findings = std::move(findings)});
    }
    return pack;
}

Result<LoadedContent> load_content(const QString& path) {
    if (path.endsWith(bug_report_suffix)) {
        return read_replay_file(path).and_then([&path](const ReplayFile& file) -> Result<LoadedContent> {
            if (!file.content) {
                return file_fault("bad-replay", path.toStdString(),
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
