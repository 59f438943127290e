#include "editor/pages/bait/dice_form.h"

#include "content/model/kinds/project.h"
#include "editor/document/field_text.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/language/text.h"

#include <QBoxLayout>
#include <QLabel>

#include <tuple>

namespace creel {

DiceForm::DiceForm(Document& document) : TableForm(document), note_(muted_label()) {
    setObjectName("dice_tables");
    column().addWidget(note_);
    sizes_ = add_row(Project::kind(), {"rules", "dice", "sizes"});
    grades_ = add_row(Project::kind(), {"rules", "dice", "grades"});
    checks_ = add_row(Project::kind(), {"rules", "dice", "checks"});
}

void DiceForm::refresh(const RecordPtr& spot, const Angler& angler) {
    const auto& content = document().content();
    const auto rules = spot ? spot_rules(content, spot->as<Spot>()) : project_rules(content);
    const auto odds = odds_of_dice(DiceCast::of(rules.dice, Tackle::of(content, angler), angler), {});
    QStringList own;
    for (const auto& [row, chances] :
         {std::tuple{sizes_, &odds.sizes}, {grades_, &odds.grades}, {checks_, &odds.checks}}) {
        const bool is_own = spot && value_at(spot->written(), row->path()) != nullptr;
        show_row(*row, is_own ? spot : content.project(), {{tr("Chance"), percents(*chances)}});
        if (is_own) {
            own << translated(field_at(Spot::table(), row->path())->label);
        }
    }
    const auto bait = content.find(Bait::kind(), angler.bait);
    note_->setText(
        (bait ? tr("Chances on %1.").arg(to_qt(bait->name())) : tr("Chances on a bare hook.")) + ' ' +
        (own.isEmpty() ? tr("These are the project's tables. A spot's Rules can replace each.")
                       : tr("The spot's own: %1. The rest are the project's.").arg(own.join(", "))));
}

} // namespace creel
