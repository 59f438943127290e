#include "runtime/api/host_platform.h"

#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/model/texts.h"
#include "runtime/api/built_in_texts.h"
#include "runtime/api/json_fields.h"

#include <algorithm>
#include <chrono>
#include <random>

namespace creel::api {
namespace {

constexpr auto settings_key = "creel/settings";

} // namespace

HostPlatform::HostPlatform(Host& host, const Value& options)
    : host_(host), description_(options.text_at("platform")),
      abilities_{.quits = flag_in(options, "quits"),
                 .fills_screen = flag_in(options, "fills_screen"),
                 .picks_files = flag_in(options, "picks_files")} {
    const auto kept = host.read_value(settings_key);
    visit_settings(settings_, [&kept]<class Held>(const char* key, Held& member) {
        if constexpr (std::is_same_v<Held, bool>) {
            member = flag_in(kept, key, member);
        } else if constexpr (std::is_same_v<Held, int>) {
            member = kept.find(key) != nullptr
                         ? static_cast<int>(std::abs(number_in(kept, key, Settings::full_volume)))
                         : member;
        } else {
            member = kept.text_at(key);
        }
    });
    translation_.decimal_mark = options.text_at("decimal_mark", ".");
    translation_.group_mark = options.text_at("group_mark", ",");
    speak(kept.text_at("language", options.text_at("language", "en")));
    if (options.find("seed") != nullptr) {
        next_seed_ = static_cast<std::uint32_t>(std::abs(number_in(options, "seed", limits::seed)));
    }
}

std::uint32_t HostPlatform::fresh_seed() {
    return next_seed_ ? (*next_seed_)++ : std::random_device()() % seed_count;
}

std::int64_t HostPlatform::now_ms() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

void HostPlatform::keep_settings(const Settings& settings) {
    const auto before = std::exchange(settings_, settings);
    if (before.full_screen != settings.full_screen) {
        // It is not stored, since a browser fills the screen only at a player's own click.
        host_.tell("full_screen", Value::Object{{"on", settings.full_screen}});
    } else {
        auto kept = settings;
        kept.full_screen = false;
        visit_settings(kept, [this](const char* key, const auto& member) { store(key, member); });
    }
}

std::vector<Language> HostPlatform::languages() const {
    // Not translated: each language names itself.
    std::vector<Language> all{{"en", "English"}};
    for (const auto& language : built_in_languages()) {
        all.push_back({language.code, language.name});
    }
    return all;
}

void HostPlatform::choose_language(const std::string& code) {
    speak(code);
    store("language", code);
}

Result<std::string> HostPlatform::give_file(const std::string& stem, const std::string& suffix,
                                            const std::string& bytes) {
    host_.tell("file", Value::Object{{"name", stem + suffix}, {"text", bytes}});
    return stem + suffix;
}

void HostPlatform::speak(const std::string& code) {
    language_ = as_locale_id(code);
    const auto all = built_in_languages();
    const auto has = [&all](const std::string& wanted) {
        return std::ranges::find(all, wanted, &BuiltInLanguage::code);
    };
    const auto spoken =
        has(language_) != all.end() ? has(language_) : has(language_.substr(0, language_.find('_')));
    translation_.lookup = [own = spoken != all.end() ? *spoken : BuiltInLanguage()](const char* context,
                                                                                    Phrase english) {
        const auto key_of = [](const BuiltInText& text) {
            return std::pair<std::string_view, std::string_view>(text.context, text.english);
        };
        const auto forms =
            std::ranges::equal_range(own.texts, key_of({context, english.english}), {}, key_of);
        if (forms.empty()) {
            return std::string(english.english);
        }
        const auto count = static_cast<std::size_t>(std::max(0, english.count));
        const auto form = own.plural_forms[count < 100 ? count : 100 + (count % 100)] - '0';
        return std::string(forms[std::min<std::ptrdiff_t>(form, std::ssize(forms) - 1)].translated);
    };
}

void HostPlatform::store(std::string_view key, Value value) {
    auto kept = host_.read_value(settings_key);
    kept[key] = std::move(value);
    // A setting that cannot be stored still holds until the game ends.
    std::ignore = host_.write(settings_key, write_json(kept));
}

} // namespace creel::api
