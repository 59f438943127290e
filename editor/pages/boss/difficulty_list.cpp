#include "editor/pages/boss/difficulty_list.h"

#include "content/system/process.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/bosses/fight_words.h"
#include "runtime/language/text.h"

namespace creel {
namespace {

constexpr int watching_column = 2;
/// After best play, with slips and without.
constexpr int first_mindless_row = 2;

} // namespace

DifficultyList::DifficultyList(Document& document)
    : FigureList("difficulty", {tr("Who plays"), tr("Wins"), {}}), document_(document) {
    local_action(this, "eye", tr("Watch"), Qt::Key_Return, [this] { Q_EMIT watch_wanted(); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        chosen_row_ = row != nullptr ? indexOfTopLevelItem(row) : chosen_row_;
        Q_EMIT play_changed();
    });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == watching_column && !cell.data().toString().isEmpty()) {
            Q_EMIT watch_wanted();
        }
    });
}

void DifficultyList::show_proof(const std::shared_ptr<const Proof>& proof) {
    if (proof && proof_ && proof->boss == proof_->boss && proof->content.is(proof_->content)) {
        return;
    }
    proof_ = proof;
    is_done_ = false;
    to_watch_.reset();
    work_out();
}

std::optional<std::pair<PlayView::Play, std::size_t>> DifficultyList::current_play() const {
    if (chosen_row_ >= std::ssize(shown_)) {
        return std::nullopt;
    }
    const auto& [play, beats] = shown_[static_cast<std::size_t>(chosen_row_)];
    return std::pair(play, beats);
}

void DifficultyList::watch_soon(MindlessPlayer player) {
    to_watch_ = player;
    watch_if_wanted();
}

void DifficultyList::showEvent(QShowEvent* event) {
    FigureList::showEvent(event);
    if (!is_done_) {
        work_out();
    }
}

void DifficultyList::hideEvent(QHideEvent* event) {
    job_.cancel();
    FigureList::hideEvent(event);
}

void DifficultyList::work_out() {
    job_.cancel();
    if (proof_ && (proof_->answers.empty() || !proof_->answers.front().verdict.solution)) {
        show_hint(tr("The fight must be solved first."));
        return;
    }
    show_hint(tr("Working it out…"));
    if (!proof_ || !isVisible()) {
        return;
    }
    const auto find_idle_parts = [this, proof = proof_](const Progress& progress) -> std::function<void()> {
        return [this, idle = IdleParts::of(Brief(proof->content, proof->boss), progress)] {
            is_done_ = true;
            list_idle_parts(idle.value_or(IdleParts()));
        };
    };
    job_.start([this, proof = proof_, find_idle_parts](const Progress& progress) -> std::function<void()> {
        system::work_in_the_background();
        const auto difficulty =
            Difficulty::of(proof->content, proof->boss, document_.proofs().prover(), progress);
        return [this, difficulty, find_idle_parts] {
            if (difficulty) {
                list_difficulty(*difficulty);
                job_.start(find_idle_parts);
            } else {
                show_hint(tr("The fight has too many states for this."));
            }
        };
    });
}

void DifficultyList::list_difficulty(const Difficulty& difficulty) {
    const auto& whole = proof_->answers.front().verdict;
    const PlayView::Play best{tr("A typical win with best play"), whole.fight, difficulty.solution,
                              difficulty.key_beats};
    const auto told = [&whole](const QString& words) { return Shown{{words, whole.fight}}; };
    const QSignalBlocker quiet(this);
    clear();
    add(tr("Best play"), whole.solution.value_or(Solution()).win_probability, {}, {best});
    const auto slips = tr("The best chance when a tenth of the actions are missed.");
    add(tr("Best play, with slips"), difficulty.with_slips, slips, told(slips));
    const std::array players{tr("A routine"), tr("Greedy play"), tr("Random play")};
    for (const auto player : all_mindless_players) {
        const auto index = static_cast<std::size_t>(player);
        const auto words = translated(difficulty.mindless.words(player));
        add(players.at(index), difficulty.mindless.chance(player), words,
            {{words, whole.fight, difficulty.mindless_plays.at(index)}});
    }
    const std::array bots{tr("The novice bot"), tr("The average bot"), tr("The expert bot")};
    const auto in_real_time =
        tr("Its share of wins in real time, with the loadout and without knowing the answer.");
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        add(bots.at(bot), difficulty.bots.at(bot), in_real_time, told(in_real_time));
    }
    for (const auto& key : difficulty.key_beats) {
        add(tr("Key beat %1: %2")
                .arg(key.beat + 1)
                .arg(translated(action_words(difficulty.solution.at(key.beat).action))),
            std::nullopt, {}, {best, key.beat + 1});
    }
    if (difficulty.key_beats.empty() && !difficulty.solution.empty()) {
        const auto words = tr("In no beat of the typical win does the obvious action lose.");
        add(tr("No key beat"), std::nullopt, words, told(words));
    }
    chosen_row_ = chosen_row_ < topLevelItemCount() ? chosen_row_ : 0;
    setCurrentItem(topLevelItem(chosen_row_));
    QMetaObject::invokeMethod(
        this,
        [this] {
            Q_EMIT play_changed();
            watch_if_wanted();
        },
        Qt::QueuedConnection);
}

void DifficultyList::list_idle_parts(const IdleParts& idle) {
    const auto& fight = proof_->answers.front().verdict.fight;
    const auto cells = idle.cells.empty()
                           ? tr("Every painted cell matters.")
                           : tr("The marked cells could be plain water, and no figure would change.");
    add(tr("Cells that change nothing: %1").arg(idle.cells.size()), std::nullopt, cells,
        {{.title = cells, .fight = fight, .marked = idle.cells}});
    QStringList names;
    std::vector<Cell> points;
    for (const auto point : idle.block_points) {
        names << to_qt(block_point_name(point));
        points.push_back(fight.board->block_points.at(point));
    }
    if (!names.isEmpty()) {
        const auto words = tr("The best play does as well without any one of the marked block points.");
        add(tr("Block points that change nothing: %1").arg(names.join(", ")), std::nullopt, words,
            {{.title = words, .fight = fight, .marked = points}});
    }
}

void DifficultyList::add(const QString& name, std::optional<double> chance, const QString& tooltip,
                         Shown shown) {
    const bool can_be_watched = chance && !shown.play.line.empty();
    auto* row =
        add_row({name, chance ? percent(*chance) : QString(), can_be_watched ? tr("Watch") : QString()},
                chance.value_or(0));
    if (!tooltip.isEmpty()) {
        row->setToolTip(0, plain_tooltip(tooltip));
    }
    row->setFirstColumnSpanned(!chance);
    auto link = font();
    link.setUnderline(true);
    row->setFont(watching_column, link);
    row->setForeground(watching_column, palette().link());
    shown_.push_back(std::move(shown));
}

void DifficultyList::show_hint(const QString& hint) {
    const QSignalBlocker quiet(this);
    shown_.clear();
    clear();
    auto* row = add_row({hint});
    row->setFlags(Qt::ItemIsEnabled);
    row->setForeground(0, muted_colour());
    row->setFirstColumnSpanned(true);
}

void DifficultyList::watch_if_wanted() {
    if (to_watch_ && !shown_.empty()) {
        setCurrentItem(topLevelItem(first_mindless_row + static_cast<int>(*to_watch_)));
        to_watch_.reset();
        Q_EMIT watch_wanted();
    }
}

} // namespace creel
