#pragma once

#include "editor/document/live_proofs.h"
#include "runtime/analysis/design/brief.h"

#include <QString>

namespace creel {

/// `Won 99.2%`, for a row that says what is taken away.
QString answer_words(const Verdict& verdict);

/// A sentence for the whole loadout, and one for each listed tactic.
QString proof_words(const Proof& proof);

/// `Best play 93%, with slips 71%, mindless 9%.`, as far as those are known.
QString judgement_words(const Judgement& judgement, double with_slips);

/// The first listed tactic that the boss can be won without. Null if there is none.
const Answer* first_shortcut(const Proof& proof);

/// Whether it is won with the loadout, and needs every listed tactic.
bool is_proved(const Proof& proof);

} // namespace creel
