#include "app/cli/output.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_writer.h"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>

namespace creel::cli {
namespace {

bool write(std::FILE* stream, const std::string& text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

Answer failure_answer(const Failure& failure) {
    const auto error =
        failure.message.text() +
        (failure.cause == Failure::Cause::occupied ? " Choose another name, or pass --force." : "");
    return {.status = failure.cause == Failure::Cause::content ? Status::content_fault : Status::usage_or_io,
            .json = Value::Object{{"error", error}, {"findings", findings_json(failure.findings)}},
            .remarks = fmt::format("{}creel: {}\n", findings_text(failure.findings), printable(error))};
}

} // namespace

Status print(const Result<Answer>& result, bool as_json) {
    const auto answer = result ? *result : failure_answer(result.error());
    write(stderr, answer.remarks);
    if (!write(stdout, as_json ? write_json(answer.json) : answer.text)) {
        write(stderr, "creel: Cannot write to standard output.\n");
        return Status::usage_or_io;
    }
    return answer.status;
}

void tell_of_unfinished_save(const Findings& strays) {
    for (const auto& finding : strays) {
        write(stderr, finding.code == codes::unfinished_save || finding.code == codes::set_aside
                          ? findings_text({finding})
                          : "");
    }
}

std::string findings_text(const Findings& findings) {
    std::string text;
    for (const auto& finding : findings) {
        text += fmt::format("{}{}: {}{}: {} [{}]\n", printable(finding.file),
                            finding.line > 0 ? fmt::format(":{}", finding.line) : "",
                            severity_key(finding.severity), finding.on_draft ? " (draft)" : "",
                            printable(finding.message.text()), finding.code.name);
    }
    return text;
}

Value mindless_json(const Mindless& mindless) {
    return Value::Object{{"routine", mindless.chance(MindlessPlayer::routine)},
                         {"greedy", mindless.chance(MindlessPlayer::greedy)},
                         {"random", mindless.chance(MindlessPlayer::random)}};
}

Value findings_json(const Findings& findings) {
    Value::List list;
    for (const auto& finding : findings) {
        list.emplace_back(Value::Object{{"code", finding.code.name},
                                        {"severity", severity_key(finding.severity)},
                                        {"record", finding.record.text()},
                                        {"field", finding.field.text()},
                                        {"file", finding.file},
                                        {"line", finding.line},
                                        {"message", finding.message.text()},
                                        {"draft", finding.on_draft},
                                        {"fix", finding.fix ? Value(finding.fix->label.text()) : Value()}});
        if (finding.cell) {
            list.back()["cell"] = *finding.cell;
        }
        if (finding.code == codes::unreachable || finding.code == codes::career_unproved ||
            !finding.stranded.empty()) {
            Value::List stranded;
            for (const auto& key : finding.stranded) {
                stranded.emplace_back(key.text());
            }
            list.back()["stranded"] = std::move(stranded);
        }
        if (!finding.inputs.empty()) {
            list.back()["inputs"] = Value::List(finding.inputs.begin(), finding.inputs.end());
        }
    }
    return list;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        shown += code < 0x20 || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
    }
    return shown;
}

Progress progress_on_stderr() {
    return [told = std::make_shared<std::chrono::steady_clock::time_point>(std::chrono::steady_clock::now())](
               std::size_t done, std::size_t total) {
        if (const auto now = std::chrono::steady_clock::now(); now - *told >= std::chrono::seconds(1)) {
            *told = now;
            write(stderr, fmt::format("{}% ({} of {})\n", 100 * done / total, done, total));
        }
        return true;
    };
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace creel::cli
