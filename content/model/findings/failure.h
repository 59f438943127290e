#pragma once

#include "content/model/findings/finding.h"

namespace creel {

/// Why a project or a pack could not be read or written. Nothing was changed.
struct Failure {
    enum class Cause : std::uint8_t {
        /// The disk refused.
        io,
        /// The content is at fault, as `findings` say.
        content,
        /// The files in `findings` changed on disk since they were read.
        conflict,
        /// An output's place holds someone else's file, which only `Force::yes` replaces.
        occupied,
        cancelled,
    };

    Cause cause = Cause::io;
    Message message;
    Findings findings;
};

/// Whether an output may replace a file that is neither empty nor an earlier output of its sort.
enum class Force : std::uint8_t { no, yes };

template <class Success = void>
using Result = tl::expected<Success, Failure>;

/// `pattern` has the path for %1, and the system's reason for %2.
tl::unexpected<Failure> io_failure(Phrase pattern, const std::string& path, int error_number);

/// A fault of a whole file, as one finding.
tl::unexpected<Failure> file_fault(const FindingCode& code, const std::string& file, Message message,
                                   int line = 0);

tl::unexpected<Failure> cancelled();

} // namespace creel
