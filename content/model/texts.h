#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// One text that players read, in the project's own language.
struct ContentText {
    /// As a locale lists it.
    std::string key;
    Path path;
    const Field* field = nullptr;
    std::string words;
};

/// In the order of the record's table. A name that is made from an id is among them; an empty text is not.
std::vector<ContentText> texts_of(const Record& record);

/// The locale for a language such as `pt-BR`: its own, or else that of `pt`. Null if there is none, and if
/// the project's own language suits as well.
RecordPtr locale_for(const Snapshot& content, std::string_view language);

/// The content with a locale's texts where it has them. It is saved, compared and hashed as the original is.
/// A null locale gives the original's texts back.
Snapshot in_locale(const Snapshot& content, const RecordPtr& locale);

/// `pt_br`, for `pt-BR`.
std::string as_locale_id(std::string_view language);

} // namespace creel
