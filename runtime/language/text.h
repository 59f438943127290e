#pragma once

#include "runtime/words/translation.h"

#include <QStringList>

namespace creel {

// The words of the layers without Qt, for those with it.

inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// With the decimal mark of the system.
QString to_qt(const Numeral& number);
QStringList to_qt(const Texts& texts);

/// In the language that is spoken now, with the system's way of writing numbers.
const Translation& translation();

QString translated(Phrase english);
QString translated(const Message& message);
/// For a text that counts something, which Qt's `tr` cannot put into English.
template <class First, class... Rest>
QString translated(Phrase english, const First& first, const Rest&... rest) {
    return translated(Message(english, {Message::Argument(first), Message::Argument(rest)...}));
}
QString localised(Decimal number);
QString percent(double chance);
/// A record's name, or its id if there is no such record.
QString shown_name(const Snapshot& content, const Kind& kind, std::string_view id);

} // namespace creel
