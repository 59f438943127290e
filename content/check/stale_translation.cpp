#include "content/check/art_checks.h"
#include "content/model/edit/translation_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/locale.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel {

namespace {

Flaw stale(const std::string& key) {
    return {.code = codes::stale_translation,
            .field = {"texts", key},
            .message = {phrase("There is no text at %1, so this translation is never shown. Remove it."),
                        {in_quotes(key)}},
            .remedy = Remedy{.label = phrase("Remove the translation"), .clear = Path{"texts", key}}};
}

Flaw outdated(const ContentText& original, const std::string& translation) {
    return {
        .code = codes::outdated_translation,
        .field = {"texts", original.key},
        .message = {phrase("%1 was reworded after it was translated, and now says %2. Translate it again."),
                    {original.key, in_quotes(original.words)}},
        .remedy = Remedy{.label = phrase("Keep the translation"),
                         .write = {{{"translated_from", Path::past_the_end},
                                    TranslationSources::mark(translation, original.words)}}}};
}

} // namespace

void check_translations(const Snapshot& content, Report& report) {
    for (const auto& locale : content.records(Locale::kind())) {
        const TranslationSources sources(*locale);
        RecordPtr record;
        std::vector<ContentText> texts;
        std::size_t reported = 0;
        for (const auto& entry : locale->as<Locale>().texts) {
            const auto key = TextKey::parse(entry.first);
            // The keys are sorted, so a record's own come together.
            if (auto named = key ? content.find(key->record) : nullptr; named != record) {
                record = std::move(named);
                texts = record ? texts_of(*record) : std::vector<ContentText>();
            }
            const bool is_reported_elsewhere = key && (!record || record->is_broken());
            const auto original = std::ranges::find(texts, entry.first, &ContentText::key);
            const bool is_stale = original == texts.end();
            if (!is_reported_elsewhere && (is_stale || sources.is_outdated(entry.second, original->words)) &&
                reported++ < limits::findings_per_record) {
                report.add(locale, is_stale ? stale(entry.first) : outdated(*original, entry.second));
            }
        }
    }
}

} // namespace creel
