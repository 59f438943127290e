#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/exchange/table/table_export.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_export_table(const Arguments& arguments) {
    return kind_named(arguments.text("KIND")).and_then([&arguments](const Kind* kind) {
        return content_to_read(arguments.path("PROJECT")).and_then([&](const LoadedContent& loaded) {
            const auto records = loaded.content.records(*kind).size();
            return export_table(loaded.content, *kind, arguments.path("--output"), force_asked(arguments))
                .map([&] {
                    return Answer{
                        .text = fmt::format("Exported {} to {}\n", counted(records, "record"),
                                            printable(arguments.text("--output"))),
                        .json = Value::Object{{"records", records}, {"file", arguments.text("--output")}}};
                });
        });
    });
}

} // namespace

Command export_table_command() {
    return {"export-table",
            "Write the records of a kind as a table that imports back unchanged",
            {project_or_pack,
             {"KIND", "The records' folder, such as fish"},
             {"-o,--output", "The table to write: .csv, .tsv or .xlsx", "FILE", true},
             force_flag},
            run_export_table};
}

} // namespace creel::cli
