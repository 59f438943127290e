#include "runtime/pipeline/check.h"

#include "app/cli/output.h"
#include "app/cli/sarif.h"
#include "content/check/save_break.h"
#include "content/model/json/json_writer.h"
#include "content/store/output.h"
#include "runtime/pipeline/load.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel::cli {
namespace {

std::string summary(const Findings& findings) {
    const auto count = [&findings](Severity severity) {
        const auto found = std::ranges::count_if(findings, [severity](const Finding& finding) {
            return finding.severity == severity && !finding.on_draft;
        });
        return counted(static_cast<std::size_t>(found), severity_key(severity));
    };
    const auto on_drafts = std::ranges::count(findings, true, &Finding::on_draft);
    return fmt::format("{}, {}, {}{}.\n", count(Severity::error), count(Severity::warning),
                       count(Severity::note),
                       on_drafts > 0 ? fmt::format(", and {} in drafts", on_drafts) : "");
}

Result<> write_sarif(const Findings& findings, const Arguments& arguments) {
    return write_output({arguments.path("--sarif"),
                         write_json(sarif_log(findings, arguments.path("PROJECT"))),
                         begins_with_mark("\"driver\": {\n          \"name\": \"creel\",")},
                        force_asked(arguments));
}

Result<Answer> run_check(const Arguments& arguments) {
    const auto loaded = load_content(arguments.path("PROJECT"));
    if (!loaded && loaded.error().findings.empty()) {
        return tl::unexpected(loaded.error());
    }
    // Never freed: the program is about to end, and freeing a large project takes a tenth of its time.
    [[maybe_unused]] static const auto* const volatile kept = new auto(loaded);
    const auto check = arguments.has("--quick") ? check_quickly : check_content;
    auto findings = loaded ? check(loaded->content, loaded->strays) : loaded.error().findings;
    if (loaded && arguments.has("--against")) {
        const auto released = load_content(arguments.path("--against"));
        if (!released) {
            return tl::unexpected(released.error());
        }
        Report report(std::move(findings));
        check_against(loaded->content, released->content, report);
        findings = report.take();
    }
    if (const auto written = arguments.has("--sarif") ? write_sarif(findings, arguments) : Result<>();
        !written) {
        return tl::unexpected(written.error());
    }
    return Answer{.status = any_blocks(findings, arguments.has("--strict")) ? Status::content_fault
                                                                            : Status::success,
                  .text = findings_text(findings) + summary(findings),
                  .json = Value::Object{{"findings", findings_json(findings)}}};
}

} // namespace

Command check_command() {
    return {"check",
            "Run every check, and list the findings",
            {project_or_pack,
             {"--quick", "Skip proofs and simulation"},
             {"--strict", "Fail on warnings too"},
             {"--against", "A released pack, whose players' saved games must stay whole", "OLD_PACK"},
             {"--sarif", "Also write the findings as SARIF 2.1.0", "FILE"},
             force_flag},
            run_check};
}

} // namespace creel::cli
