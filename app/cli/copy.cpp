#include "content/exchange/records/copy.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

using CopyState = RecordCopier::State;

Result<std::optional<OnClash>> clash_choice(const Arguments& arguments) {
    std::optional<OnClash> asked;
    for (const auto& [flag, choice] : {std::pair{"--keep", OnClash::keep},
                                       {"--rename", OnClash::rename},
                                       {"--overwrite", OnClash::overwrite}}) {
        if (arguments.has(flag) && std::exchange(asked, choice)) {
            return bad_usage(phrase("Give only one of --keep, --rename and --overwrite."));
        }
    }
    return asked;
}

Result<Clipping> clipping_asked(const Arguments& arguments) {
    const auto kind = kind_named(arguments.text("KIND"));
    const auto from = content_to_read(arguments.path("FROM"));
    if (auto failure = first_failure(kind, from)) {
        return tl::unexpected(std::move(*failure));
    }
    std::vector<RecordKey> keys;
    for (const auto& id : arguments.list("ID")) {
        const auto record = record_named(from->content, **kind, id);
        if (!record) {
            return tl::unexpected(record.error());
        }
        keys.push_back((*record)->key());
    }
    auto clipping = Clipping::of(from->content, keys);
    return clipping ? Result<Clipping>(std::move(*clipping)) : bad_input(clipping.error());
}

Answer copy_answer(std::span<const RecordCopier::Item> items, const RecordCopier::Copy& copy,
                   bool is_settled) {
    Answer answer{.json = Value::Object{{"copied", Value::List()},
                                        {"same", Value::List()},
                                        {"clashes", Value::List()},
                                        {"renamed", Value::Object()},
                                        {"assets", Value::List()}}};
    const auto list = [&answer](const char* key, const std::string& name) {
        answer.json[key].list()->emplace_back(name);
    };
    for (const auto& [record, state] : items) {
        const auto name = record->key().text();
        const auto written = copy.keys.find(record->key());
        std::string fate = state == CopyState::same ? "is there already"
                           : !is_settled            ? "clashes"
                                                    : "clashes, and is kept as it is there";
        if (written != copy.keys.end()) {
            fate = written->second != record->key() ? "is copied as " + written->second.id
                   : state == CopyState::fresh      ? "is copied"
                                                    : "clashes, and is overwritten";
            list("copied", written->second.text());
            if (written->second != record->key()) {
                answer.json["renamed"][name] = written->second.text();
            }
        }
        if (state != CopyState::fresh) {
            list(state == CopyState::same ? "same" : "clashes", name);
        }
        answer.text += fmt::format("{} {}\n", printable(name), fate);
    }
    for (const auto& [path, asset] : copy.assets) {
        list("assets", path);
        answer.text += fmt::format("{} is copied\n", printable(path));
    }
    return answer;
}

Result<Answer> copy_into(ProjectFolder& project, Clipping clipping, std::optional<OnClash> choice,
                         bool is_dry) {
    const auto content = project.content();
    const RecordCopier copier(std::move(clipping), content);
    auto choices = copier.choices_for_all(choice.value_or(OnClash::keep));
    const bool is_settled = choice || choices.empty();
    if (!is_settled) {
        choices.clear();
    }
    const auto copy = copier.copy(choices);
    auto answer = copy_answer(copier.items(choices), copy, is_settled);
    answer.json["written"] = is_settled && !is_dry;
    if (!is_settled) {
        answer.status = Status::content_fault;
        answer.text +=
            "Nothing was written, since other records there have those ids. Pass --keep to use them, --rename to have both, or --overwrite.\n";
        return answer;
    }
    if (is_dry) {
        answer.text += "Nothing was written.\n";
        return answer;
    }
    answer.text += fmt::format("Copied {}.\n", counted(copy.keys.size(), "record"));
    return write_assets(project.path(), copy.assets)
        .and_then([&] { return project.save(content.with(copy.edit)); })
        .map([&answer] { return answer; });
}

Result<Answer> run_copy(const Arguments& arguments) {
    const auto choice = clash_choice(arguments);
    auto clipping = clipping_asked(arguments);
    if (auto failure = first_failure(choice, clipping)) {
        return tl::unexpected(std::move(*failure));
    }
    auto target = arguments;
    target.set("PROJECT", arguments.text("TO"));
    return project_to_change(target).and_then([&](ProjectFolder project) {
        return copy_into(project, std::move(*clipping), *choice, arguments.has("--dry-run"));
    });
}

} // namespace

Command copy_command() {
    return {"copy",
            "Copy records, with all that they use, to another project",
            {{"FROM", "A project folder or a pack"},
             {"TO", "A project folder"},
             {"KIND", "The records' folder, such as bosses"},
             {.names = "ID", .help = "The id of each record", .repeats = true},
             {"--keep", "Where an id is taken by another record, use that one"},
             {"--rename", "Where an id is taken, copy under a new id"},
             {"--overwrite", "Where an id is taken, replace that record"},
             {"--dry-run", "Only list what would be copied"}},
            run_copy};
}

} // namespace creel::cli
