#include "content/model/findings/failure.h"

#include <system_error>

namespace creel {

tl::unexpected<Failure> io_failure(Phrase pattern, const std::string& path, int error_number) {
    return tl::unexpected(
        Failure{.message = {pattern, {path, std::generic_category().message(error_number)}}});
}

tl::unexpected<Failure> file_fault(const FindingCode& code, const std::string& file, Message message,
                                   int line) {
    return tl::unexpected(
        Failure{.cause = Failure::Cause::content,
                .message = {phrase("%1 cannot be opened."), {file}},
                .findings = {{.code = code, .file = file, .line = line, .message = std::move(message)}}});
}

tl::unexpected<Failure> cancelled() {
    return tl::unexpected(Failure{.cause = Failure::Cause::cancelled, .message = phrase("Cancelled.")});
}

} // namespace creel
