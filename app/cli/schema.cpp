#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/support/sha256.h"
#include "content/store/imported_file.h"
#include "content/store/output.h"
#include "runtime/pipeline/report/json_schema.h"

#include <QDir>

#include <fmt/core.h>

namespace creel::cli {
namespace {

/// A schema's text, which ends with the digest of the rest.
std::string sealed_schema(Value schema) {
    constexpr std::size_t digits = 16;
    schema.erase("$comment");
    const auto digest = sha256(write_json(schema)).substr(0, digits);
    schema["$comment"] = "Written by creel schema. Digest: " + digest;
    return write_json(schema);
}

bool is_unedited_schema(const QString& path) {
    auto text = read_imported_file(path).value_or("");
    // Git may have changed the line ends.
    std::erase(text, '\r');
    const auto document = read_json(text);
    return document && sealed_schema(document->root) == text;
}

Result<Answer> write_schemas(const Snapshot& content, const Arguments& arguments) {
    const auto folder = arguments.path("--output");
    Value::List files;
    std::vector<Output> outputs;
    for (const auto* kind : all_kinds()) {
        const auto path =
            QDir(folder).filePath(QString::fromStdString(fmt::format("{}.schema.json", kind->key)));
        files.emplace_back(path.toStdString());
        outputs.push_back({folder.isEmpty() ? folder : path,
                           sealed_schema(json_schema(*kind, content.table(*kind), arguments.has("--strict"))),
                           is_unedited_schema});
    }
    return write_outputs(outputs, force_asked(arguments)).map([&] {
        return Answer{.text = fmt::format("Wrote {} to {}\n", counted(files.size(), "schema"),
                                          printable(arguments.text("--output"))),
                      .json = Value::Object{{"files", files}}};
    });
}

Result<Answer> run_schema(const Arguments& arguments) {
    if (!arguments.has("PROJECT")) {
        return write_schemas({}, arguments);
    }
    return content_to_read(arguments.path("PROJECT")).and_then([&arguments](const LoadedContent& loaded) {
        return write_schemas(loaded.content, arguments);
    });
}

} // namespace

Command schema_command() {
    return {"schema",
            "Write a JSON Schema for each kind of record",
            {{.names = "PROJECT",
              .help = "A project or a pack whose custom fields, bait types and gear slots they should know",
              .is_optional = true},
             {"-o,--output", "The folder for the KIND.schema.json files", "DIR", true},
             {"--strict", "Make them refuse unknown fields too"},
             force_flag},
            run_schema};
}

} // namespace creel::cli
