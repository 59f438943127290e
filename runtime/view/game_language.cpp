#include "content/model/kinds/locale.h"
#include "content/model/kinds/project.h"
#include "content/model/texts.h"
#include "runtime/view/game.h"
#include "runtime/view/language.h"
#include "runtime/view/text.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

std::vector<Language> languages_on_offer(const Snapshot& content) {
    auto languages = interface_languages();
    const auto offer = [&languages](const QString& code, const QString& name) {
        if (!code.isEmpty() && std::ranges::find(languages, code, &Language::code) == languages.end()) {
            languages.push_back({code, name});
        }
    };
    const auto own = to_qt(content.project()->as<Project>().language);
    offer(own.toLower().replace('-', '_'), QLocale(own).nativeLanguageName());
    for (const auto& locale : content.records(Locale::kind())) {
        offer(to_qt(locale->id()), to_qt(locale->name()));
    }
    return languages;
}

/// The position of `de_at`, or else of `de`, or else of English.
std::size_t position_of(const std::vector<Language>& languages, const QString& code) {
    for (const auto& wanted : {code, code.section('_', 0, 0)}) {
        if (const auto found = std::ranges::find(languages, wanted, &Language::code);
            found != languages.end()) {
            return static_cast<std::size_t>(found - languages.begin());
        }
    }
    return 0;
}

} // namespace

void Game::set_language(const std::string& code) {
    if (std::exchange(language_, code) == code) {
        return;
    }
    spoken_.reset();
    content_ = in_own_words(content_);
    journey_.reword();
    resolve();
}

Snapshot Game::in_own_words(const Snapshot& content) {
    if (!spoken_ || !spoken_->is(content)) {
        spoken_ = in_locale(content, locale_for(content, language_));
    }
    return *spoken_;
}

QString Game::language_name() const {
    const auto languages = languages_on_offer(content_);
    return languages[position_of(languages, to_qt(language_))].name;
}

void Game::nextLanguage() {
    const auto languages = languages_on_offer(content_);
    const auto& code = languages[(position_of(languages, to_qt(language_)) + 1) % languages.size()].code;
    save_language(code);
    speak(code);
    Q_EMIT language_chosen();
    set_language(code.toStdString());
}

} // namespace creel
