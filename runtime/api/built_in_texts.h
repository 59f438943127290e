#pragma once

#include <span>
#include <string_view>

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
    /// Sorted by context, and then by their English. A text that counts something is there once for each
    /// form.
    std::span<const BuiltInText> texts;
    /// The digit of the form for each count from 0 to 199. A greater count goes by its last two digits.
    std::string_view plural_forms;
};

/// All but English. `translations/extract.py` writes its body.
std::span<const BuiltInLanguage> built_in_languages();

} // namespace creel::api
