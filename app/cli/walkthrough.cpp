#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/findings/finding_codes.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/pipeline/checks/career_findings.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/walkthrough_lines.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

std::vector<Walkthrough> plays_of_soft_locks(const Snapshot& shipped, const Findings& findings) {
    std::vector<Walkthrough> plays;
    for (const auto& finding : findings) {
        if (const auto inputs = walkthrough_inputs(finding.inputs);
            finding.code == codes::soft_lock && inputs && !inputs->empty()) {
            plays.push_back(play_again(shipped, Walkthrough().seed, *inputs).walkthrough);
        }
    }
    return plays;
}

Answer walkthrough_answer(std::span<const Walkthrough> walkthroughs, const std::string& file,
                          const Findings& findings) {
    std::set<RecordKey> goals;
    std::size_t inputs = 0;
    for (const auto& walkthrough : walkthroughs) {
        inputs += walkthrough.inputs.size();
        for (const auto& arrival : walkthrough.arrivals) {
            goals.insert(arrival.goal);
        }
    }
    Value::List reached;
    for (const auto& goal : goals) {
        reached.emplace_back(goal.text());
    }
    return {.text = fmt::format("Wrote {} to {}: {} with chosen luck, which reach {}.\n",
                                counted(walkthroughs.size(), "walkthrough"), printable(file),
                                counted(inputs, "input"), counted(goals.size(), "goal")),
            .json = Value::Object{{"file", file},
                                  {"walkthroughs", walkthroughs.size()},
                                  {"inputs", inputs},
                                  {"reached", std::move(reached)},
                                  {"findings", findings_json(findings)}},
            .remarks = findings_text(findings)};
}

Result<Answer> run_walkthrough(const Arguments& arguments) {
    const auto loaded = content_to_read(arguments.path("PROJECT"));
    const auto shipped =
        loaded.and_then([](const LoadedContent& read) { return career_to_play(read.content); });
    if (!shipped) {
        return tl::unexpected(shipped.error());
    }
    Prover prover;
    const auto findings = check_career(loaded->content, {}, prover).value_or(Findings());
    const bool wants_locks = arguments.has("--soft-locks");
    if (!wants_locks && any_blocks(findings)) {
        return bad_input(phrase("Nothing was written, since the career is not proved."), findings);
    }
    const auto walkthroughs =
        wants_locks ? plays_of_soft_locks(*shipped, findings) : prover.career().latest->walkthroughs;
    if (walkthroughs.empty()) {
        return bad_input(phrase("Nothing was written, since no soft lock was played."), findings);
    }
    return write_walkthroughs(walkthroughs, *shipped, arguments.path("--output"), force_asked(arguments))
        .map([&] { return walkthrough_answer(walkthroughs, arguments.text("--output"), findings); });
}

} // namespace

Command walkthrough_command() {
    return {"walkthrough",
            "Write the play that proves that the career can be finished",
            {project_or_pack,
             {"-o,--output", "The file to write, which replay plays", "FILE", true},
             {"--soft-locks", "Write the plays that lead into a soft lock instead"},
             force_flag},
            run_walkthrough};
}

} // namespace creel::cli
