#include "editor/widgets/language_picker.h"

#include "content/model/edit/record_edits.h"
#include "content/model/kinds/locale.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search_list.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace creel {
namespace {

struct KnownLanguage {
    QString code;
    QString own_name;
    QString english_name;
};

/// Each language, and then its regions.
std::vector<KnownLanguage> known_languages() {
    std::map<QString, KnownLanguage> by_code;
    for (const auto& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        const auto english = QLocale::languageToString(locale.language());
        const auto code = locale.name().toLower();
        if (locale.nativeLanguageName().isEmpty() || !code.contains('_')) {
            continue;
        }
        const auto plain = code.section('_', 0, 0);
        by_code.try_emplace(plain, plain, QLocale(locale.language()).nativeLanguageName(), english);
        by_code.try_emplace(
            code, code,
            QStringLiteral("%1 (%2)").arg(locale.nativeLanguageName(), locale.nativeTerritoryName()),
            english + ' ' + QLocale::territoryToString(locale.territory()));
    }
    std::vector<KnownLanguage> languages;
    languages.reserve(by_code.size());
    for (const auto& [code, language] : by_code) {
        languages.push_back(language);
    }
    return languages;
}

void add_locale(Document& document, const KnownLanguage& language) {
    const RecordKey key{&Locale::kind(), language.code.toStdString()};
    const auto name = language.own_name.first(1).toUpper() + language.own_name.sliced(1);
    if (const auto edit = add_record(document.content(), key, Value::Object{{"name", name.toStdString()}})) {
        document.apply(*edit);
    }
    document.go_to(key);
}

} // namespace

void ask_to_add_locale(QWidget* parent, Document& document) {
    const auto search = [&document, languages = known_languages()](const QString& query) {
        std::vector<SearchList::Entry> entries;
        for (const auto& language : languages) {
            const bool is_exact = language.code == query.toLower().replace('-', '_') ||
                                  language.english_name.compare(query, Qt::CaseInsensitive) == 0;
            const bool is_listed = query.isEmpty()
                                       ? !language.code.contains('_')
                                       : entries.size() < SearchList::most_entries &&
                                             matches(query, language.own_name + ' ' + language.english_name);
            if (is_exact || is_listed) {
                entries.insert(is_exact ? entries.begin() : entries.end(),
                               {icon("translate"), language.english_name, language.code,
                                [&document, language] { add_locale(document, language); }});
            }
        }
        return entries;
    };
    const QSize size(380, 340);
    auto* list = new SearchList(QCoreApplication::translate("LanguagePicker", "Search by language or code"),
                                search, parent);
    list->pop_up(parent->mapToGlobal(QPoint((parent->width() - size.width()) / 2, 60)), size);
}

} // namespace creel
