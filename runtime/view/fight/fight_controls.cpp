#include "runtime/view/fight/fight_controls.h"

#include "runtime/analysis/fight_words.h"
#include "runtime/view/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace creel {

FightControls::FightControls(Game& game, const Diorama& diorama) : game_(game), diorama_(diorama) {
    connect(&game, &Game::framed, this, &FightControls::update);
    connect(&game, &Game::happened, this, [this](const Event& event) {
        if (event.type == Event::Type::fight) {
            combo_.reset();
        }
        if (event.type == Event::Type::intent || event.type == Event::Type::fight) {
            refusal_.clear();
        }
    });
}

bool FightControls::handle_key(int key) {
    const auto* current = fight();
    if (current == nullptr || game_.is_watching()) {
        return false;
    }
    const auto digit = static_cast<std::size_t>(key - Qt::Key_1);
    const auto letter = static_cast<std::size_t>(key - Qt::Key_A);
    if (digit < all_yanks.size()) {
        yank(all_yanks.at(digit), Device::key);
    } else if (key <= Qt::Key_Z && letter < current->points.size()) {
        take(Action::block(letter), Device::key);
    } else if (key == Qt::Key_Space && offers_wait_ && !game_.is_paused()) {
        take(Action::wait(), Device::key);
    } else if (key == Qt::Key_Escape && combo_) {
        yank(Yank::combo, Device::key);
    } else {
        return false;
    }
    return true;
}

const Fight* FightControls::fight() const {
    return game_.screen() == Game::Screen::Playing && game_.bout() != nullptr
               ? &current_fight(game_.run()->plan(), game_.run()->cast())
               : nullptr;
}

void FightControls::yank(Yank kind, Device device) {
    const auto* current = fight();
    if (current == nullptr) {
        return;
    }
    if (kind == Yank::combo && current->yanks.has(kind)) {
        combo_ = combo_ ? std::nullopt : std::optional(std::vector<Yank>());
    } else if (!combo_ || !combines(kind) || !current->yanks.has(kind)) {
        take(Action::yank(kind), device);
    } else if (combo_->empty()) {
        combo_->push_back(kind);
    } else if (combo_->front() == kind) {
        combo_->clear();
    } else {
        take(Action::combo(combo_->front(), kind), device);
    }
    update();
}

void FightControls::take(const Action& action, Device device) {
    combo_.reset();
    const auto reason = game_.act(action, device);
    refusal_ = reason ? translated(*reason) : QString();
    update();
}

void FightControls::update() {
    const auto* current = fight();
    QVariantList yanks;
    QVariantList points;
    QString hint;
    if (current != nullptr) {
        const auto& bout = *game_.bout();
        for (const auto kind : all_yanks) {
            if (current->yanks.has(kind)) {
                yanks.push_back(button_for(*current, bout, kind));
            }
        }
        const auto blocks = as_it_stands(*current, bout).state.blocks;
        for (std::size_t point = 0; point < current->points.size(); ++point) {
            const auto at = diorama_.to_screen(current->points[point]).toPoint();
            points.push_back(QVariantMap{{"point", static_cast<int>(point)},
                                         {"name", to_qt(block_point_name(point))},
                                         {"x", at.x()},
                                         {"y", at.y()},
                                         {"placed", is_blocked(*current, blocks, current->points[point])},
                                         {"covered", current->points[point] == bout.state.cell}});
        }
        hint = advice(*current, bout);
    }
    if (std::exchange(yanks_, yanks) != yanks) {
        Q_EMIT yanksChanged();
    }
    if (std::exchange(points_, points) != points) {
        Q_EMIT pointsChanged();
    }
    const bool offers_wait = current != nullptr && game_.run()->plan().pace.turn_based;
    if (const bool was_offered = std::exchange(offers_wait_, offers_wait);
        std::exchange(hint_, hint) != hint || was_offered != offers_wait) {
        Q_EMIT changed();
    }
}

QVariantMap FightControls::button_for(const Fight& fight, const Bout& bout, Yank kind) const {
    constexpr std::array arrows{"↑", "→", "↓", "←", "■"};
    const bool has_first = combo_ && !combo_->empty();
    const auto cell =
        has_first
            ? act(fight, bout.state, bout.intent, Action::combo(combo_->front(), Yank::cancel)).state.cell
            : bout.state.cell;
    const auto* sign =
        kind == Yank::combo ? "✚" : arrows.at(static_cast<std::size_t>(yank_step(*fight.board, cell, kind)));
    const bool was_taken =
        bout.action && bout.action->is_yank() &&
        (bout.action->first == kind ||
         (bout.action->type == Action::Type::combo && (kind == Yank::combo || kind == bout.action->second)));
    const bool is_ready = bout.part == Bout::Part::beats && !bout.action && bout.state.cooldown == 0;
    return {
        {"kind", static_cast<int>(kind)},
        {"key", QString::number(static_cast<int>(kind) + 1)},
        {"label", translated(choice_of(kind).label)},
        {"sign", QString::fromUtf8(sign)},
        {"cooldown", bout.state.cooldown},
        {"ready", is_ready && (!combo_ || kind <= Yank::combo)},
        {"chosen", was_taken || (combo_ && (kind == Yank::combo || (has_first && combo_->front() == kind)))}};
}

QString FightControls::advice(const Fight& fight, const Bout& bout) const {
    constexpr int beats_of_teaching = 4;
    if (const auto caption = game_.watch_caption(); !caption.isEmpty()) {
        return bout.action ? tr("Now: %1").arg(translated(action_words(*bout.action))) : caption;
    }
    if (!refusal_.isEmpty()) {
        return refusal_;
    }
    if (combo_) {
        return combo_->empty() ? tr("Combo: choose the yank that moves it at once")
                               : tr("Combo: now the second yank");
    }
    if (bout.beats >= beats_of_teaching) {
        return bout.state.snag > 0 ? tr("Keep it off the red snags, and the meter falls") : QString();
    }
    const std::array lessons{tr("The arrow is its next move"),
                             tr("Each tile drains the stamina that it shows"),
                             fight.yanks == YankSet() ? tr("With no rod, you cannot yank")
                                                      : tr("A yank changes its move, then must rest"),
                             fight.points.empty() ? tr("It does not tire on violet tiles")
                                                  : tr("Press a letter to block that cell")};
    return lessons.at(static_cast<std::size_t>(bout.beats));
}

} // namespace creel
