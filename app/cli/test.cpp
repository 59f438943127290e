#include "app/cli/command.h"
#include "app/cli/output.h"
#include "content/store/output.h"
#include "content/store/project_folder.h"
#include "runtime/pipeline/load.h"
#include "runtime/pipeline/playtest/replay.h"
#include "runtime/pipeline/report/text_table.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

struct Verdict {
    RecordPtr playtest;
    Replay replayed;
    bool is_updated = false;

    const Finding* failure() const {
        return replayed.difference && !is_updated ? &*replayed.difference : nullptr;
    }
};

std::vector<Verdict> replay_all(const Snapshot& content) {
    const auto hash = content_hash(content);
    std::vector<Verdict> verdicts;
    for (const auto& playtest : content.records(Playtest::kind())) {
        verdicts.push_back({playtest, replay(content, hash, playtest)});
    }
    return verdicts;
}

Result<std::vector<Verdict>> update_all(const QString& path) {
    auto project = ProjectFolder::open(path, ProjectFolder::Intent::write);
    if (!project) {
        return tl::unexpected(project.error());
    }
    auto verdicts = replay_all(project->content());
    Edit edit;
    for (auto& verdict : verdicts) {
        if (const auto& fields = verdict.replayed.updated) {
            const auto renewed = verdict.playtest->with_fields(*fields);
            verdict.is_updated = !same_content(verdict.playtest, renewed);
            edit.add(verdict.playtest, renewed);
        }
    }
    return project->save(project->content().with(edit)).map([&verdicts] { return verdicts; });
}

std::string junit(const std::vector<Verdict>& verdicts) {
    std::string cases;
    std::size_t failures = 0;
    std::size_t skipped = 0;
    for (const auto& verdict : verdicts) {
        const auto& playtest = *verdict.playtest;
        cases += fmt::format(R"(    <testcase classname="playtests" name="{}" file="{}">)",
                             escaped_markup(playtest.id()), escaped_markup(playtest.key().file()));
        if (const auto* failure = verdict.failure()) {
            ++(failure->on_draft ? skipped : failures);
            cases += fmt::format(R"(<{} message="{}"/>)", failure->on_draft ? "skipped" : "failure",
                                 escaped_markup(failure->message.text()));
        }
        cases += fmt::format("<system-out>{}</system-out></testcase>\n",
                             escaped_markup(playtest.as<Playtest>().note));
    }
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"playtests\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\">\n{}  </testsuite>\n</testsuites>\n",
        verdicts.size(), failures, skipped, cases);
}

Answer verdict_answer(const std::vector<Verdict>& verdicts) {
    Findings findings;
    Value::List list;
    std::size_t updated = 0;
    for (const auto& verdict : verdicts) {
        if (const auto* failure = verdict.failure()) {
            findings.push_back(*failure);
        }
        updated += verdict.is_updated ? 1 : 0;
        list.emplace_back(Value::Object{{"id", verdict.playtest->id()},
                                        {"matches", !verdict.replayed.difference},
                                        {"same_content", verdict.replayed.same_content},
                                        {"updated", verdict.is_updated}});
    }
    return {.status = any_blocks(findings) ? Status::content_fault : Status::success,
            .text = findings_text(findings) + fmt::format("{}: {} failed, {} updated.\n",
                                                          counted(verdicts.size(), "playtest"),
                                                          findings.size(), updated),
            .json = Value::Object{{"playtests", std::move(list)},
                                  {"failed", findings.size()},
                                  {"findings", findings_json(findings)}}};
}

Result<Answer> run_test(const Arguments& arguments) {
    const auto path = arguments.path("PROJECT");
    const auto verdicts =
        arguments.has("--update")
            ? update_all(path)
            : load_content(path).map([](const LoadedContent& loaded) { return replay_all(loaded.content); });
    if (!verdicts || !arguments.has("--junit")) {
        return verdicts.map(verdict_answer);
    }
    return write_output({arguments.path("--junit"), junit(*verdicts),
                         begins_with_mark(R"(<testsuite name="playtests")")},
                        force_asked(arguments))
        .map([&] { return verdict_answer(*verdicts); });
}

} // namespace

Command test_command() {
    return {"test",
            "Replay every saved playtest",
            {project_folder,
             {"--junit", "Also write the results as JUnit XML", "FILE"},
             {"--update", "Accept the outcomes and checksums of today's content"},
             force_flag},
            run_test};
}

} // namespace creel::cli
