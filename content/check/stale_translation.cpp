#include "content/check/art_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/locale.h"
#include "content/model/limits.h"
#include "content/model/texts.h"

#include <algorithm>

namespace creel {

void check_translations(const Snapshot& content, Report& report) {
    for (const auto& locale : content.records(Locale::kind())) {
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
            if (is_reported_elsewhere ||
                std::ranges::find(texts, entry.first, &ContentText::key) != texts.end() ||
                reported++ >= limits::findings_per_record) {
                continue;
            }
            const Path field{"texts", entry.first};
            report.add(
                locale,
                {.code = codes::stale_translation,
                 .field = field,
                 .message = {phrase("There is no text at %1, so this translation is never shown. Remove it."),
                             {in_quotes(entry.first)}},
                 .remedy = Remedy{.label = phrase("Remove the translation"), .clear = field}});
        }
    }
}

} // namespace creel
