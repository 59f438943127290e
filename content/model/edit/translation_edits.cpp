#include "content/model/edit/translation_edits.h"

#include "content/model/kinds/locale.h"
#include "content/model/support/sha256.h"

#include <algorithm>

namespace creel {
namespace {

constexpr std::size_t digest_digits = 8;

std::string short_digest(std::string_view words) {
    return sha256(words).substr(0, digest_digits);
}

/// With these marks too, and without those of translations that it no longer has.
RecordPtr with_marks(const Record& locale, std::set<std::string> marks) {
    const auto& own = locale.as<Locale>();
    marks.insert(own.translated_from.begin(), own.translated_from.end());
    std::set<std::string> used;
    for (const auto& [key, words] : own.texts) {
        used.insert(short_digest(words));
    }
    std::erase_if(marks,
                  [&used](const std::string& mark) { return !used.contains(mark.substr(0, digest_digits)); });
    auto fields = locale.written();
    fields["translated_from"] = Value::List(marks.begin(), marks.end());
    return locale.with_fields(fields);
}

std::vector<ContentText> reworded_by(const Edit& edit) {
    std::vector<ContentText> reworded;
    for (const auto& [before, after] : edit.changes) {
        if (!before || !after || before->key() != after->key()) {
            continue;
        }
        const auto now = texts_of(*after);
        std::ranges::copy_if(texts_of(*before), std::back_inserter(reworded),
                             [&now](const ContentText& text) {
                                 const auto same = std::ranges::find(now, text.key, &ContentText::key);
                                 return same == now.end() || same->words != text.words;
                             });
    }
    return reworded;
}

} // namespace

TranslationSources::TranslationSources(const Record& locale)
    : marks_(locale.as<Locale>().translated_from.begin(), locale.as<Locale>().translated_from.end()) {}

std::string TranslationSources::mark(std::string_view translation, std::string_view original) {
    return short_digest(translation) + short_digest(original);
}

bool TranslationSources::knows(std::string_view translation) const {
    const auto digest = marks_.empty() ? std::string() : short_digest(translation);
    const auto found = marks_.lower_bound(digest);
    return found != marks_.end() && found->starts_with(digest);
}

bool TranslationSources::is_outdated(std::string_view translation, std::string_view original) const {
    return !marks_.empty() && !marks_.contains(mark(translation, original)) && knows(translation);
}

Edit translate_texts(const Snapshot& content, const RecordPtr& locale, const Translations& translations) {
    auto fields = locale->written();
    std::set<std::string> marks;
    for (const auto& [key, words] : translations) {
        words.empty() ? erase_value(fields, {"texts", key}) : set_value(fields, {"texts", key}, words);
        const auto record = content.find(TextKey::parse(key).value_or(TextKey()).record);
        const auto texts = record ? texts_of(*record) : std::vector<ContentText>();
        if (const auto original = std::ranges::find(texts, key, &ContentText::key); original != texts.end()) {
            marks.insert(TranslationSources::mark(words, original->words));
        }
    }
    Edit edit{.label = {phrase("Translate into %1"), {locale->name()}}};
    if (!locale->is_broken()) {
        edit.add(locale, with_marks(*locale->with_fields(fields), std::move(marks)));
    }
    return edit;
}

Edit marking_translations(const Snapshot& content, Edit edit) {
    const auto locales = content.records(Locale::kind());
    const auto reworded = locales.empty() ? std::vector<ContentText>() : reworded_by(edit);
    for (const auto& locale : reworded.empty() ? std::span<const RecordPtr>() : locales) {
        const TranslationSources sources(*locale);
        const auto& texts = locale->as<Locale>().texts;
        std::set<std::string> marks;
        for (const auto& text : reworded) {
            if (const auto found = texts.find(text.key);
                found != texts.end() && !sources.knows(found->second)) {
                marks.insert(TranslationSources::mark(found->second, text.words));
            }
        }
        if (!marks.empty() && std::ranges::count(edit.changes, locale, &Change::before) == 0) {
            edit.add(locale, with_marks(*locale, std::move(marks)));
        }
    }
    return edit;
}

} // namespace creel
