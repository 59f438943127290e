#pragma once

#include <string_view>

namespace creel::cli {

/// What a finding's code means, for programs that show it apart from the manual. It is plain English text
/// without braces, as SARIF wants it.
struct FindingCode {
    std::string_view code;
    /// One short sentence.
    std::string_view summary;
    /// When it is given, and why that matters.
    std::string_view description;
    /// What to do about it.
    std::string_view help;
};

/// Null for a code that the table lacks, which a test rules out for every code in the source.
const FindingCode* find_code(std::string_view code);

} // namespace creel::cli
