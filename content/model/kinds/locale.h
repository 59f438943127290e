#pragma once

#include "content/model/kind.h"

#include <map>

namespace creel {

/// The content's own text in another language. Its id is the language's code, such as `de` or `pt_br`.
struct Locale : Common {
    std::map<std::string, std::string> texts;
    /// As `TranslationSources` reads them.
    std::vector<std::string> translated_from;

    static const Kind& kind();
    static const Table& table();
};

/// A key of `Locale::texts`, such as `fish/bass.name` or `places/camp.host.lines[0]`.
struct TextKey {
    RecordKey record;
    std::string field;

    static std::optional<TextKey> parse(std::string_view text);
    std::string text() const;
};

} // namespace creel
