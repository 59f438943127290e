#include "runtime/session/play/preferences.h"

#include "content/model/kinds/locale.h"
#include "content/model/kinds/project.h"
#include "content/model/texts.h"

#include <algorithm>

namespace creel {
namespace {

/// The position of `de_at`, or else of `de`, or else of English.
std::size_t position_of(const std::vector<Language>& languages, const std::string& code) {
    for (const auto& wanted : {code, code.substr(0, code.find('_'))}) {
        if (const auto found = std::ranges::find(languages, wanted, &Language::code);
            found != languages.end()) {
            return static_cast<std::size_t>(found - languages.begin());
        }
    }
    return 0;
}

} // namespace

void Preferences::toggle(bool Settings::* which) {
    change([which](Settings& settings) { settings.*which = !(settings.*which); });
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    edit(settings_);
    platform_.keep_settings(settings_);
    changed();
}

std::string Preferences::language_name() const {
    const auto all = languages();
    return all[position_of(all, game_.language())].name;
}

void Preferences::next_language() {
    const auto all = languages();
    const auto& code = all[(position_of(all, game_.language()) + 1) % all.size()].code;
    platform_.choose_language(code);
    game_.set_language(code);
    changed();
}

std::vector<Language> Preferences::languages() const {
    auto all = platform_.languages();
    const auto offer = [&all](const std::string& code, const std::string& name) {
        if (!code.empty() && std::ranges::find(all, code, &Language::code) == all.end()) {
            all.push_back({code, name});
        }
    };
    const auto& own = game_.content().project()->as<Project>().language;
    offer(as_locale_id(own), platform_.language_name(own));
    for (const auto& locale : game_.content().records(Locale::kind())) {
        offer(locale->id(), locale->name());
    }
    return all;
}

} // namespace creel
