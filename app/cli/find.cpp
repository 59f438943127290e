#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/exchange/records/query.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> find_in(const Snapshot& content, const Kind& kind, const QString& text) {
    const auto query = Query::parse(content, text, &kind);
    if (!query) {
        return bad_input(query.error());
    }
    // Whether one of these matches cannot be told.
    const auto broken = broken_files(content.records(kind));
    Answer answer{.status = broken.empty() ? Status::success : Status::content_fault,
                  .remarks = findings_text(broken)};
    Value::List ids;
    for (const auto& record : query->matches_among(content.records(kind))) {
        if (!record->is_broken()) {
            ids.emplace_back(record->id());
            answer.text += fmt::format("{}\n", printable(record->id()));
        }
    }
    answer.json["ids"] = std::move(ids);
    if (!broken.empty()) {
        answer.json["findings"] = findings_json(broken);
    }
    return answer;
}

Result<Answer> run_find(const Arguments& arguments) {
    QStringList terms;
    std::ranges::transform(arguments.list("QUERY"), std::back_inserter(terms), &QString::fromStdString);
    return kind_named(arguments.text("KIND")).and_then([&](const Kind* kind) {
        return content_to_read(arguments.path("PROJECT")).and_then([&](const LoadedContent& loaded) {
            return find_in(loaded.content, *kind, terms.join(' '));
        });
    });
}

} // namespace

Command find_command() {
    return {"find",
            "List the ids of the records that meet a query",
            {project_or_pack,
             {"KIND", "The records' folder, such as fish"},
             {.names = "QUERY",
              .help = "Such as 'tile.stamina>20 tier=2', tag:sea or in:heron_bend",
              .repeats = true}},
            run_find};
}

} // namespace creel::cli
