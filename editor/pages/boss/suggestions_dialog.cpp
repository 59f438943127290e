#include "editor/pages/boss/suggestions_dialog.h"

#include "content/check/structure.h"
#include "content/model/values/percent.h"
#include "editor/pages/boss/map_gallery.h"
#include "editor/pages/boss/search_dialog.h"
#include "editor/pages/boss/verdict_words.h"
#include "runtime/analysis/design/suggestions.h"
#include "runtime/language/text.h"

#include <QScreen>

#include <cmath>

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
        resize(QSize(770, 560).boundedTo(screen()->availableSize() * 0.9));
        offer_higher_limit(document.proofs().proof_of(boss->key()).get());
        search(tr("Trying small edits…"), [this, before = content(), boss](const Progress& progress) {
            return [this, found = suggest(before, boss, offered, progress)] {
                offer(found.value_or(std::vector<Suggestion>()));
            };
        });
    }

private:
    /// For a tactic that is all but needed.
    void offer_higher_limit(const Proof* proof) {
        if (proof == nullptr || !proof->content.is(content()) || first_shortcut(*proof) == nullptr) {
            return;
        }
        const auto listed = listed_tactics(boss()->as<Boss>());
        double without = 0;
        for (const auto& tactic : listed) {
            const auto* answer = proof->answer(tactic);
            without = std::max(without, answer != nullptr && answer->verdict.solution
                                            ? answer->verdict.solution->win_probability
                                            : 1);
        }
        if (const auto* whole = proof->answer(std::nullopt);
            whole != nullptr && whole->verdict.solution &&
            2 * without < whole->verdict.solution->win_probability) {
            const auto limit = Decimal::nearest(std::ceil(without * 100) / 100);
            gallery().add({assign(content(), {boss()->key(), {"max_win_without"}, limit}),
                           tr("Change nothing in the fight, and allow up to %1 of wins without a tactic.")
                               .arg(to_qt(percent_text(limit.to_double()))),
                           {},
                           -1});
        }
    }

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
                : tr("After any one of these edits of the fight, the boss is proved and is not mindless."));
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
