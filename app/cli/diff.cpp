#include "runtime/pipeline/report/diff.h"

#include "app/cli/command.h"
#include "app/cli/lookup.h"
#include "runtime/analysis/bosses/prover.h"

namespace creel::cli {
namespace {

Result<LoadedContent> readable_content(const QString& path) {
    return content_to_read(path).and_then([&path](const LoadedContent& loaded) -> Result<LoadedContent> {
        if (auto broken = broken_files(loaded.content.without_drafts().all_records()); !broken.empty()) {
            return bad_input({phrase("%1 has files that cannot be read, and so cannot be compared."),
                              {path.toStdString()}},
                             std::move(broken));
        }
        return loaded;
    });
}

Result<Answer> run_diff(const Arguments& arguments) {
    const auto before = readable_content(arguments.path("A"));
    const auto after = readable_content(arguments.path("B"));
    if (auto failure = first_failure(before, after)) {
        return tl::unexpected(std::move(*failure));
    }
    Prover prover;
    const auto diff = Diff::of(before->content, after->content, prover).value_or(Diff());
    const auto text = (arguments.has("--markdown") ? as_markdown : as_text)(diff.tables());
    return Answer{.text = text.empty() ? "Nothing differs.\n" : text, .json = diff.json()};
}

} // namespace

Command diff_command() {
    return {"diff",
            "Compare two projects or packs, with what the changes do to odds, proofs and targets",
            {{"A", "The earlier project or pack"},
             {"B", "The later one"},
             {"--markdown", "Print Markdown, as for a pull request"}},
            run_diff};
}

} // namespace creel::cli
