#include "runtime/language/text.h"

#include "content/model/name_of.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace creel {

QString to_qt(const Numeral& number) {
    return to_qt(with_decimal_mark(number, translation().decimal_mark));
}

QStringList to_qt(const Texts& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), &QString::fromStdString);
    return list;
}

const Translation& translation() {
    thread_local Translation current{[](const char* context, Phrase english) {
        return QCoreApplication::translate(context, english.english, nullptr, english.count).toStdString();
    }};
    const QLocale locale;
    current.decimal_mark = locale.decimalPoint().toStdString();
    current.group_mark = locale.numberOptions().testFlag(QLocale::OmitGroupSeparator)
                             ? ""
                             : locale.groupSeparator().toStdString();
    return current;
}

QString translated(Phrase english) {
    return english.empty() ? QString() : QCoreApplication::translate("creel", english.english);
}

QString translated(const Message& message) {
    return to_qt(translation()(message));
}

QString localised(Decimal number) {
    return to_qt(translation().number(number));
}

QString percent(double chance) {
    return to_qt(translation().percent(chance));
}

QString shown_name(const Snapshot& content, const Kind& kind, std::string_view id) {
    return to_qt(name_of(content, kind, id));
}

} // namespace creel
