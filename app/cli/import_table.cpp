#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/exchange/table/cells/record_names.h"
#include "content/exchange/table/formats/table_reader.h"
#include "content/exchange/table/formats/text_encoding.h"
#include "content/exchange/table/table_import.h"
#include "content/model/findings/nearest.h"
#include "content/store/project_folder.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel::cli {
namespace {

Result<const TableColumn*> column_asked(const ProjectKind& kind, const std::string& field) {
    const auto match = match_heading(kind, from_utf8(field));
    if (match.column != nullptr && match.unit.isEmpty()) {
        return match.column;
    }
    Nearest nearest(field);
    for (const auto& known : table_columns(kind)) {
        nearest.consider(known.key);
    }
    return bad_usage({phrase("%1 is not a field of %2. The nearest is %3."),
                      {in_quotes(field), kind.key, in_quotes(nearest.word())}});
}

tl::unexpected<Failure> misshapen(const char* flag, const std::string& given, const char* shape) {
    return bad_usage({phrase("%1 is %2, but must be %3."), {flag, in_quotes(given), shape}});
}

Result<> add_column(ImportOptions& options, const ProjectKind& kind, const std::string& given) {
    const auto equals = given.rfind('=');
    if (equals == std::string::npos) {
        return misshapen("--column", given, "HEADER=FIELD");
    }
    const auto field = given.substr(equals + 1);
    return (field.empty() ? nullptr : column_asked(kind, field)).map([&](const TableColumn* target) {
        options.headings.emplace_back(from_utf8(given.substr(0, equals)), target);
    });
}

Result<> add_fixed_value(ImportOptions& options, const ProjectKind& kind, const std::string& given) {
    const auto equals = given.find('=');
    if (equals == std::string::npos) {
        return misshapen("--set", given, "FIELD=VALUE");
    }
    return column_asked(kind, given.substr(0, equals)).and_then([&](const TableColumn* target) -> Result<> {
        if (target->role == TableColumn::Role::id) {
            return bad_usage(phrase("--set cannot give the id, since each row needs its own."));
        }
        options.fixed_values.push_back(
            {target, from_utf8(given.substr(equals + 1)), from_utf8(given.substr(0, equals))});
        return {};
    });
}

Result<> add_replacement(ImportOptions& options, const ProjectKind& kind, const std::string& given) {
    const auto colon = given.find(':');
    const auto equals = given.rfind('=');
    if (equals == std::string::npos || colon > equals) {
        return misshapen("--value", given, "FIELD:TEXT=VALUE");
    }
    return column_asked(kind, given.substr(0, colon)).map([&](const TableColumn* target) {
        options.replacements.push_back({target, from_utf8(given.substr(colon + 1, equals - colon - 1)),
                                        from_utf8(given.substr(equals + 1))});
    });
}

Result<ImportOptions> import_options(const ProjectKind& kind, const Workbook& book,
                                     const Arguments& arguments) {
    ImportOptions options{.has_header = !arguments.has("--no-header"),
                          .skip_bad_rows = arguments.has("--skip-bad-rows")};
    for (const auto& [flag, add] :
         {std::pair{"--column", &add_column}, {"--set", &add_fixed_value}, {"--value", &add_replacement}}) {
        for (const auto& given : arguments.list(flag)) {
            if (const auto added = add(options, kind, given); !added) {
                return tl::unexpected(added.error());
            }
        }
    }
    if (arguments.has("--decimal")) {
        const auto mark = arguments.text("--decimal");
        if (mark != "point" && mark != "comma") {
            return bad_usage({phrase("--decimal is %1, but must be point or comma."), {in_quotes(mark)}});
        }
        options.decimal_mark = mark == "point" ? '.' : ',';
    }
    std::vector<Message::Argument> sheets;
    for (const auto& sheet : book.sheets) {
        if (arguments.has("--sheet") &&
            name_key(from_utf8(sheet.name)) == name_key(arguments.path("--sheet"))) {
            options.sheet = sheets.size();
        }
        sheets.emplace_back(in_quotes(sheet.name));
    }
    if (arguments.has("--sheet") && !options.sheet) {
        return bad_input({phrase("There is no sheet %1, only %2."),
                          {in_quotes(arguments.text("--sheet")), listed(sheets)}});
    }
    return options;
}

Answer refused_import(const Message& why, const Findings& findings) {
    return {.status = Status::content_fault,
            .json = Value::Object{{"error", why.text()},
                                  {"added", 0},
                                  {"changed", 0},
                                  {"findings", findings_json(findings)}},
            .remarks = fmt::format("{}creel: {}\n", findings_text(findings), printable(why.text()))};
}

Answer table_answer(const TableImport& imported, bool is_dry_run) {
    Answer answer{.json = Value::Object{{"added", imported.added},
                                        {"changed", imported.changed},
                                        {"unchanged", imported.unchanged},
                                        {"skipped", imported.bad_rows},
                                        {"findings", findings_json(imported.findings)}},
                  .remarks = findings_text(imported.findings)};
    for (const auto& change : is_dry_run ? std::span(imported.edit.changes) : std::span<const Change>()) {
        answer.text +=
            fmt::format("{} {}\n", change.before ? "change" : "add", printable(change.after->key().text()));
    }
    answer.text += fmt::format(
        "{} added, {} changed, {} unchanged{}.{}\n", imported.added, imported.changed, imported.unchanged,
        imported.bad_rows > 0 ? fmt::format(", {} skipped", counted(imported.bad_rows, "row")) : "",
        is_dry_run ? " This was a dry run, and nothing was written." : "");
    return answer;
}

Result<Answer> import_table_into(ProjectFolder& project, const Kind& kind, const Arguments& arguments) {
    const auto encoding = arguments.text("--encoding");
    if (arguments.has("--encoding") && !is_encoding(encoding)) {
        return bad_usage({phrase("There is no encoding %1. The command iconv --list names them all."),
                          {in_quotes(encoding)}});
    }
    const auto imported =
        read_table_file(arguments.path("FILE"), encoding).and_then([&](const Workbook& book) {
            return import_options({project.content(), kind}, book, arguments)
                .and_then([&](const ImportOptions& options) {
                    return import_table(project.content(), kind, book, options, progress_on_stderr());
                });
        });
    if (!imported) {
        const auto& failure = imported.error();
        return failure.cause == Failure::Cause::content
                   ? Result<Answer>(refused_import(failure.message, failure.findings))
                   : tl::unexpected(failure);
    }
    if (imported->is_blocked()) {
        return refused_import(
            imported->bad_rows > 0
                ? phrase("Nothing was imported. Mend those rows, or pass --skip-bad-rows.")
                : phrase(
                      "Nothing was imported. --column HEADER=FIELD maps a column, and --column HEADER= skips it."),
            imported->findings);
    }
    const bool is_dry_run = arguments.has("--dry-run");
    const auto saved = is_dry_run || imported->edit.empty()
                           ? Result<>()
                           : project.save(project.content().with(imported->edit), progress_on_stderr());
    return saved.map([&] { return table_answer(*imported, is_dry_run); });
}

Result<Answer> run_import_table(const Arguments& arguments) {
    return kind_named(arguments.text("KIND")).and_then([&arguments](const Kind* kind) {
        return project_to_change(arguments).and_then(
            [&](ProjectFolder project) { return import_table_into(project, *kind, arguments); });
    });
}

} // namespace

Command import_table_command() {
    return {"import-table",
            "Add and update records from a table",
            {project_folder,
             {"KIND", "The records' folder, such as fish"},
             {"FILE", "CSV, TSV, xlsx or Markdown"},
             {"--column", "Read a column as this field, or skip it if FIELD is empty", "HEADER=FIELD", false,
              true},
             {"--no-header", "The first row is a record, and the columns are A, B and so on"},
             {"--set", "Give every row this value", "FIELD=VALUE", false, true},
             {"--value", "Read this text in a field's cells as that value", "FIELD:TEXT=VALUE", false, true},
             {"--encoding", "Of text that is not UTF-8 and has no byte-order mark", "NAME"},
             {"--sheet", "Read this sheet; otherwise the one that suits the kind", "NAME"},
             {"--decimal", "point or comma; otherwise the numbers decide", "MARK"},
             {"--skip-bad-rows", "Import the other rows when some have errors"},
             {"--dry-run", "Say what would change, and write nothing"}},
            run_import_table};
}

} // namespace creel::cli
