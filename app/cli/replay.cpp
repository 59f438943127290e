#include "runtime/replay/replay.h"

#include "app/cli/command.h"
#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "runtime/pipeline/saves/replay_files.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Answer walkthroughs_answer(const WalkthroughReplay& replayed) {
    const bool matches = replayed.findings.empty();
    return {.status = matches ? Status::success : Status::content_fault,
            .text = matches ? fmt::format("It matches: {} with chosen luck reach {}.\n",
                                          counted(replayed.inputs, "input"),
                                          counted(replayed.reached.size(), "goal"))
                            : findings_text(replayed.findings),
            .json = Value::Object{{"matches", matches},
                                  {"score", 0},
                                  {"chosen_luck", true},
                                  {"goals", replayed.reached.size()},
                                  {"same_content", replayed.same_content},
                                  {"same_rules", replayed.same_rules},
                                  {"findings", findings_json(replayed.findings)}}};
}

Result<Answer> run_replay(const Arguments& arguments) {
    const auto loaded = content_to_read(arguments.path("PROJECT"));
    if (const auto walked =
            loaded ? replay_walkthroughs(loaded->content, arguments.path("FILE")) : std::nullopt) {
        return walked->map(walkthroughs_answer);
    }
    const auto file = read_replay_file(arguments.path("FILE"));
    if (auto failure = first_failure(loaded, file)) {
        return tl::unexpected(std::move(*failure));
    }
    const auto replayed = replay(loaded->content, content_hash(loaded->content), file->playtest);
    Findings findings;
    if (replayed.difference) {
        auto& finding = findings.emplace_back(*replayed.difference);
        finding.file = arguments.text("FILE");
        // A bug report's playtest begins on its third line.
        finding.line += file->content ? 2 : 0;
    }
    const bool is_readable = findings.empty() || findings.front().code.name.starts_with("replay-");
    const auto provenance = is_readable ? provenance_words(replayed).text() : std::string();
    return Answer{.status = findings.empty() ? Status::success : Status::content_fault,
                  .text = (provenance.empty() ? "" : provenance + '\n') +
                          (findings.empty()
                               ? fmt::format("It matches, with a score of {}.\n", replayed.outcome.score)
                               : findings_text(findings)),
                  .json = Value::Object{{"matches", findings.empty()},
                                        {"score", replayed.outcome.score},
                                        {"same_content", replayed.same_content},
                                        {"same_rules", replayed.same_rules},
                                        {"findings", findings_json(findings)}}};
}

} // namespace

Command replay_command() {
    return {"replay",
            "Play a recorded run again, and say where it first differs",
            {project_or_pack, {"FILE", "A playtest, a bug report or a walkthrough"}},
            run_replay};
}

} // namespace creel::cli
