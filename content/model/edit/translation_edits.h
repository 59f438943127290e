#pragma once

#include "content/model/texts.h"

#include <set>

namespace creel {

/// What a locale knows of the originals that its texts were translated from.
class TranslationSources {
public:
    explicit TranslationSources(const Record& locale);

    /// An item of `translated_from`: a digest of the translation, and one of its original.
    static std::string mark(std::string_view translation, std::string_view original);

    bool knows(std::string_view translation) const;
    /// Whether it is known to be of other words.
    bool is_outdated(std::string_view translation, std::string_view original) const;

private:
    std::set<std::string, std::less<>> marks_;
};

/// Pairs of a text's key and its translation.
using Translations = std::vector<std::pair<std::string, std::string>>;

/// Writes them as translations of today's originals. An empty one is removed.
Edit translate_texts(const Snapshot& content, const RecordPtr& locale, const Translations& translations);

/// The edit, and a mark for each translation that has none and whose original the edit rewords.
Edit marking_translations(const Snapshot& content, Edit edit);

} // namespace creel
