#include "app/cli/output.h"
#include "content/model/json_writer.h"
#include "content/store/output.h"
#include "runtime/pipeline/report/json_schema.h"

#include <QDir>

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_schema(const Arguments& arguments) {
    const auto folder = arguments.path("--output");
    Value::List files;
    std::vector<Output> outputs;
    for (const auto* kind : all_kinds()) {
        const auto path =
            QDir(folder).filePath(QString::fromStdString(fmt::format("{}.schema.json", kind->key)));
        files.emplace_back(path.toStdString());
        outputs.push_back({folder.isEmpty() ? folder : path,
                           write_json(json_schema(*kind, arguments.has("--strict"))),
                           begins_with_mark(" in a Creel project or pack.\",")});
    }
    return write_outputs(outputs, force_asked(arguments)).map([&] {
        return Answer{.text = fmt::format("Wrote {} to {}\n", counted(files.size(), "schema"),
                                          printable(arguments.text("--output"))),
                      .json = Value::Object{{"files", files}}};
    });
}

} // namespace

Command schema_command() {
    return {"schema",
            "Write a JSON Schema for each kind of record",
            {{"-o,--output", "The folder for the KIND.schema.json files", "DIR", true},
             {"--strict", "Make them refuse unknown fields too"},
             force_flag},
            run_schema};
}

} // namespace creel::cli
