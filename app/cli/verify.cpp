#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "runtime/pipeline/load.h"

#include <QFileInfo>

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_verify(const Arguments& arguments) {
    if (QFileInfo(arguments.path("PACK")).isDir()) {
        return bad_usage({phrase("%1 is a folder, not a pack. Use \"creel check\" for a project."),
                          {arguments.text("PACK")}});
    }
    return load_pack(arguments.path("PACK")).map([](const Pack& pack) {
        const auto& manifest = pack.manifest;
        return Answer{.text =
                          fmt::format("{}{}{}: {}, whole and playable\nhash {}\n", printable(manifest.name),
                                      manifest.version.empty() ? "" : " ", printable(manifest.version),
                                      counted(manifest.record_count(), "record"), manifest.hash()),
                      .json = Value::Object{{"hash", manifest.hash()},
                                            {"name", manifest.name},
                                            {"version", manifest.version},
                                            {"rules_version", manifest.rules_version}}};
    });
}

} // namespace

Command verify_command() {
    return {"verify", "Load a pack as the player would", {{"PACK", "A .creelpack file"}}, run_verify};
}

} // namespace creel::cli
