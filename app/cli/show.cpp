#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/json/json_writer.h"
#include "content/model/json/shown_value.h"

namespace creel::cli {
namespace {

/// A record with an error is left out: its defaults would pass for what it says.
Answer show(const Snapshot& content, const Kind& kind) {
    Value::Object records;
    Report errors;
    for (const auto& record : content.records(kind)) {
        bool readable = true;
        for (const auto& flaw : record->flaws()) {
            if (flaw.severity == Severity::error) {
                errors.add(record, flaw);
                readable = false;
            }
        }
        if (readable) {
            records.push_back({record->id(), filled_in(content, *record)});
        }
    }
    const auto findings = errors.take();
    return {.status = any_blocks(findings) ? Status::content_fault : Status::success,
            .text = write_json(records),
            .json = records,
            .remarks = findings_text(findings)};
}

Result<Answer> run_show(const Arguments& arguments) {
    return kind_named(arguments.text("KIND")).and_then([&arguments](const Kind* kind) {
        return content_to_read(arguments.path("PROJECT")).map([kind](const LoadedContent& loaded) {
            return show(loaded.content, *kind);
        });
    });
}

} // namespace

Command show_command() {
    return {"show",
            "Print a kind's records as JSON, with defaults filled in",
            {project_or_pack, {"KIND", "The records' folder, such as fish or spots, or project"}},
            run_show};
}

} // namespace creel::cli
