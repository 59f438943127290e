#include "runtime/view/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace creel {

QString translated(Phrase english) {
    return english.empty() ? QString() : QCoreApplication::translate("creel", english.english);
}

QString translated(const Message& message) {
    return to_qt(message.text([](Phrase english) { return translated(english).toStdString(); }));
}

QString localised(Decimal number) {
    return to_qt(to_string(number)).replace('.', QLocale().decimalPoint());
}

QString percent(double chance) {
    const auto shown = [](double figure, int places) {
        return QLocale().toString(figure, 'f', places) + '%';
    };
    if (chance > 0 && chance < 0.0001) {
        return '<' + shown(0.01, 2);
    }
    if (chance < 1 && chance > 0.999) {
        return '>' + shown(99.9, 1);
    }
    return shown(100 * chance, chance > 0 && chance < 0.01 ? 2 : 1);
}

QString name_of(const Snapshot& content, const Kind& kind, std::string_view id) {
    const auto record = content.find(kind, id);
    return to_qt(record ? record->name() : id);
}

QString with_place(const Finding& finding) {
    const auto line = finding.line > 0 ? QStringLiteral(":%1").arg(finding.line) : QString();
    return QStringLiteral("%1%2: %3").arg(to_qt(finding.file), line, translated(finding.message));
}

} // namespace creel
