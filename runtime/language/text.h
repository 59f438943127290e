#pragma once

#include "runtime/words/translation.h"

#include <QStringList>

namespace creel {

// The words of the layers without Qt, for those with it.

inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QStringList to_qt(const Texts& texts);

/// In the language that is spoken now, with the system's way of writing numbers.
const Translation& translation();

QString translated(Phrase english);
QString translated(const Message& message);
QString localised(Decimal number);
QString percent(double chance);
/// A record's name, or its id if there is no such record.
QString shown_name(const Snapshot& content, const Kind& kind, std::string_view id);

} // namespace creel
