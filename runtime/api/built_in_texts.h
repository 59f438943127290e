#pragma once

#include <span>

namespace creel::api {

struct BuiltInText {
    const char* context = "";
    const char* english = "";
    const char* translated = "";
};

struct BuiltInLanguage {
    const char* code = "";
    /// In that language.
    const char* name = "";
    /// Sorted by context, and then by their English.
    std::span<const BuiltInText> texts;
};

/// All but English. `translations/extract.py` writes its body.
std::span<const BuiltInLanguage> built_in_languages();

} // namespace creel::api
