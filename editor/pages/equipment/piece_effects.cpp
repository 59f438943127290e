#include "editor/pages/equipment/piece_effects.h"

#include "content/model/kinds/gear.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/balance/balance.h"

namespace creel {

PieceEffects::PieceEffects(Document& document)
    : FigureList("piece_effects",
                 {tr("Fish landed by the average bot"), tr("Without"), tr("With"), tr("Change")}),
      document_(document) {}

void PieceEffects::show_piece(const RecordPtr& piece) {
    job_.cancel();
    clear();
    add_row({piece ? tr("The bots are playing…") : tr("Select a piece.")})->setDisabled(true);
    if (!piece) {
        return;
    }
    const auto parent = document_.content().find(Gear::kind(), piece->as<Gear>().parent);
    headerItem()->setText(1, parent ? to_qt(parent->name()).simplified() : tr("An empty slot"));
    headerItem()->setText(2, to_qt(piece->name()).simplified());
    job_.start([this, piece, content = document_.content(),
                &simulator = document_.proofs().prover().simulator()](const Progress& progress) {
        return
            [this,
             effects = effects_of(content, piece, simulator, progress).value_or(std::vector<PieceEffect>())] {
                clear();
                for (const auto& [spot, with, without] : effects) {
                    auto* row = add_row({to_qt(spot->name()), to_qt(estimate_text(Metric::win_rate, without)),
                                         to_qt(estimate_text(Metric::win_rate, with))});
                    show_change(*row, 3, Metric::win_rate, without, with);
                }
                if (effects.empty()) {
                    add_row({tr("No spot of its tier, or the next, has fights.")})->setDisabled(true);
                }
            };
    });
}

} // namespace creel
