#include "runtime/pipeline/export.h"

#include "app/cli/output.h"
#include "runtime/pipeline/load.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_export(const Arguments& arguments) {
    const auto export_loaded = [&arguments](const LoadedContent& loaded) {
        ExportOptions options{.strict = arguments.has("--strict"), .strays = loaded.strays};
        if (arguments.has("--set-version")) {
            options.version = QString::fromStdString(arguments.text("--set-version")).toStdString();
        }
        return export_pack(loaded.content, arguments.path("--output"), options);
    };
    return load_content(arguments.path("PROJECT"))
        .and_then(export_loaded)
        .map([&arguments](const Exported& exported) {
            const auto& manifest = exported.manifest;
            return Answer{.text = fmt::format("Exported {} to {}\nhash {}\n",
                                              counted(manifest.entries.size(), "record"),
                                              printable(arguments.text("--output")), manifest.hash()),
                          .json = Value::Object{{"hash", manifest.hash()},
                                                {"file", arguments.text("--output")},
                                                {"findings", findings_json(exported.findings)}},
                          .remarks = findings_text(exported.findings)};
        });
}

} // namespace

Command export_command() {
    return {"export",
            "Check a project, then write its pack",
            {project_or_pack,
             {"-o,--output", "The pack to write, such as game.creelpack", "FILE", true},
             {"--strict", "Refuse on warnings too"},
             {"--set-version", "The version for the pack; the project keeps its own", "V"}},
            run_export};
}

} // namespace creel::cli
