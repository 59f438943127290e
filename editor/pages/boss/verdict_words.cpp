#include "editor/pages/boss/verdict_words.h"

#include "content/model/values/percent.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace creel {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)
};

/// As the findings write it.
QString chance_text(double chance) {
    return to_qt(percent_text(chance));
}

QString loadout_sentence(const Verdict& verdict, const Solution& solution, const Boss& boss) {
    if (solution.is_impossible()) {
        return Words::tr("Impossible with this loadout, however well it is played.");
    }
    const auto chance = chance_text(solution.win_probability);
    return verdict.holds(boss)
               ? translated(phrase("Won %1 of the time with best play, in %2 (beat|beats) at the fewest."),
                            chance.toStdString(), solution.quickest_win.size())
               : Words::tr("Won only %1 of the time with best play, and it must be %2.")
                     .arg(chance, chance_text(boss.min_win.value));
}

QString tactic_sentence(const Proof& proof, const Verdict& verdict, const Solution& solution,
                        const Tactic& tactic) {
    const auto name = translated(Message({"%1"}, {tactic.name(proof.content)}));
    if (solution.is_impossible()) {
        return Words::tr("Impossible without %1.").arg(name);
    }
    return (verdict.holds(proof.boss->as<Boss>()) ? Words::tr("Won only %1 of the time without %2.")
                                                  : Words::tr("Still won %1 of the time without %2."))
        .arg(chance_text(solution.win_probability), name);
}

bool is_listed(const Proof& proof, const Answer& answer) {
    const auto& without = answer.verdict.without;
    return !without || std::ranges::count(proof.boss->as<Boss>().tactics, without->text()) > 0;
}

} // namespace

QString answer_words(const Verdict& verdict) {
    if (!verdict.solution) {
        return Words::tr("Too many states");
    }
    return verdict.solution->is_impossible()
               ? Words::tr("Impossible")
               : Words::tr("Won %1").arg(chance_text(verdict.solution->win_probability));
}

QString proof_words(const Proof& proof) {
    if (proof.obstacle) {
        return translated(proof.obstacle->message);
    }
    const auto& boss = proof.boss->as<Boss>();
    QStringList sentences;
    for (const auto& answer : proof.answers) {
        const auto& verdict = answer.verdict;
        if (!is_listed(proof, answer)) {
            continue;
        }
        if (!verdict.solution) {
            sentences << translated(
                unproved(verdict.fight, static_cast<std::size_t>(boss.max_states), verdict.halt).message);
        } else {
            sentences << (verdict.without
                              ? tactic_sentence(proof, verdict, *verdict.solution, *verdict.without)
                              : loadout_sentence(verdict, *verdict.solution, boss));
        }
    }
    if (const auto& mindless = proof.mindless) {
        // If it is all that is wrong, it is all that is said.
        sentences = is_proved(proof) ? QStringList() : sentences;
        sentences << Words::tr("%1 wins %2 of the time.")
                         .arg(translated(mindless->words(mindless->best())),
                              chance_text(mindless->best_chance()));
    }
    return sentences.join(' ');
}

QString judgement_words(const Judgement& judgement, double with_slips) {
    if (!judgement.win) {
        return Words::tr("It has too many states.");
    }
    QStringList figures{Words::tr("Best play %1").arg(chance_text(*judgement.win)),
                        Words::tr("with slips %1").arg(chance_text(with_slips))};
    if (judgement.mindless) {
        figures << Words::tr("mindless %1").arg(chance_text(judgement.mindless->best_chance()));
    } else if (!judgement.without.empty()) {
        figures << Words::tr("without a tactic %1").arg(chance_text(std::ranges::max(judgement.without)));
    }
    return figures.join(", ") + '.';
}

const Answer* first_shortcut(const Proof& proof) {
    const auto found = std::ranges::find_if(proof.answers, [&proof](const Answer& answer) {
        return answer.verdict.without && answer.verdict.solution && is_listed(proof, answer) &&
               !answer.verdict.holds(proof.boss->as<Boss>());
    });
    return found == proof.answers.end() ? nullptr : &*found;
}

bool is_proved(const Proof& proof) {
    return !proof.answers.empty() && std::ranges::all_of(proof.answers, [&proof](const Answer& answer) {
        return !is_listed(proof, answer) || answer.verdict.holds(proof.boss->as<Boss>());
    });
}

} // namespace creel
