#pragma once

#include <cstdint>
#include <string_view>

namespace creel {

enum class Severity : std::uint8_t { error, warning, note };

/// A sort of finding: an entry of `finding_codes.h`. Its texts are for programs that show it apart from the
/// manual, and are plain English without braces, as SARIF wants them.
struct FindingCode {
    /// Stable: scripts are written against it.
    std::string_view name;
    /// What its findings have, unless they say otherwise.
    Severity severity = Severity::error;
    /// One short sentence.
    const char* summary = "";
    /// When it is given, and why that matters.
    const char* description = "";
    /// What to do about it.
    const char* help = "";

    constexpr FindingCode() = default;
    constexpr FindingCode(std::string_view own_name, Severity usual, const char* what, const char* why,
                          const char* remedy)
        : name(own_name), severity(usual), summary(what), description(why), help(remedy) {}

    constexpr operator std::string_view() const { return name; }

    constexpr bool operator==(std::string_view other) const { return name == other; }
    constexpr bool operator==(const FindingCode& other) const { return name == other.name; }
    constexpr auto operator<=>(const FindingCode& other) const { return name <=> other.name; }
};

} // namespace creel
