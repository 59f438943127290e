#include "editor/pages/boss/suggestions_dialog.h"

#include "content/check/structure.h"
#include "editor/pages/boss/map_gallery.h"
#include "editor/pages/boss/search_dialog.h"
#include "editor/pages/boss/verdict_words.h"
#include "runtime/analysis/design/suggestions.h"
#include "runtime/language/text.h"

namespace creel {
namespace {

class SuggestionsDialog : public SearchDialog {
    Q_DECLARE_TR_FUNCTIONS(SuggestionsDialog)

public:
    SuggestionsDialog(QWidget* parent, Document& document, const RecordPtr& boss)
        : SearchDialog(parent, document, boss, tr("Make this edit")) {
        constexpr std::size_t offered = 6;
        setObjectName("suggestions_dialog");
        setWindowTitle(tr("Suggestions for %1").arg(to_qt(boss->name())));
        resize(770, 560);
        search(tr("Trying small edits…"), [this, before = content(), boss](const Progress& progress) {
            return [this, found = suggest(before, boss, offered, progress)] {
                offer(found.value_or(std::vector<Suggestion>()));
            };
        });
    }

private:
    void offer(const std::vector<Suggestion>& found) {
        for (const auto& own : found) {
            auto words = translated(own.words);
            words = words.left(1).toUpper() + words.mid(1) + ".\n" +
                    judgement_words(own.judgement, own.with_slips);
            gallery().add({own.edit, words, own.cells});
        }
        stop(
            found.empty()
                ? tr("No edit of up to three cells, markers or figures was found. Try Generate, or other tactics.")
                : tr("After any one of these, the boss is proved and is not mindless."));
    }
};

} // namespace

void offer_suggestions(QWidget* parent, Document& document, const RecordKey& boss) {
    if (const auto record = document.content().find(boss);
        record && errors_in_use(document.content(), record).empty()) {
        SuggestionsDialog(parent->window(), document, record).exec();
    }
}

} // namespace creel
