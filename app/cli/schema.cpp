#include "app/cli/output.h"
#include "content/model/json_writer.h"
#include "content/store/disk.h"
#include "runtime/pipeline/report/json_schema.h"
#include "runtime/pipeline/write_together.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_schema(const Arguments& arguments) {
    const auto folder = arguments.path("--output");
    Value::List files;
    const auto write_schemas = [&](const QDir& staged) {
        Result<> written;
        for (const auto* kind : all_kinds()) {
            const auto name = QString::fromStdString(fmt::format("{}.schema.json", kind->key));
            files.emplace_back(QDir(folder).filePath(name).toStdString());
            written = written.and_then([&] {
                return write_new_file(staged.filePath(name),
                                      write_json(json_schema(*kind, arguments.has("--strict"))));
            });
        }
        return written;
    };
    return write_together(folder, write_schemas).map([&] {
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
             {"--strict", "Make them refuse unknown fields too"}},
            run_schema};
}

} // namespace creel::cli
