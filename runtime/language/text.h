#pragma once

#include "content/model/finding.h"

#include <QString>

namespace creel {

inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// In the user's language.
QString translated(Phrase english);
QString translated(const Message& message);

/// With the locale's decimal mark, and no more places than it needs.
QString localised(Decimal number);

/// A chance from 0 to 1. One that is neither is never shown as 0% or 100%.
QString percent(double chance);

/// A record's name, or its id if there is no such record.
QString name_of(const Snapshot& content, const Kind& kind, std::string_view id);

/// `fish/bass.json:3: …`
QString with_place(const Finding& finding);

} // namespace creel
