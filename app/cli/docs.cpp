#include "app/cli/command.h"
#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/pipeline/report/guide.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_docs(const Arguments& arguments) {
    return content_to_read(arguments.path("PROJECT"))
        .and_then([&arguments](const LoadedContent& loaded) -> Result<Answer> {
            if (auto errors = structural_errors(loaded.content); !errors.empty()) {
                return bad_input(phrase("No guide was written. Mend the errors first."), std::move(errors));
            }
            Prover prover;
            const auto pages = guide_pages(loaded.content, prover);
            const auto index = arguments.text("--output") + "/index.html";
            return write_guide(pages, arguments.path("--output"), force_asked(arguments)).map([&] {
                return Answer{.text = fmt::format("Wrote {}. Open {}.\n", counted(pages.size(), "file"),
                                                  printable(index)),
                              .json = Value::Object{{"index", index}, {"files", pages.size()}}};
            });
        });
}

} // namespace

Command docs_command() {
    return {"docs",
            "Write a browsable guide to the content, with its odds",
            {project_or_pack, {"-o,--output", "The folder for the guide", "DIR", true}, force_flag},
            run_docs};
}

} // namespace creel::cli
