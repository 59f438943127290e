#include "runtime/view/lake/lake_hud.h"

#include "runtime/view/ink.h"
#include "runtime/view/lake/lakeside.h"
#include "runtime/view/lake/roll_words.h"
#include "runtime/view/text.h"

#include <algorithm>

namespace creel {

LakeHud::LakeHud(Game& game, const Lakeside& lakeside) : game_(game), lakeside_(lakeside) {
    connect(&game, &Game::changed, this, &LakeHud::update);
    connect(&game, &Game::framed, this, &LakeHud::follow_frame);
    connect(&game, &Game::happened, this, &LakeHud::react);
}

bool LakeHud::handle_key(int key) {
    if (!active_ || game_.is_paused()) {
        return false;
    }
    const bool confirms = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (confirms && !awaits_move_) {
        game_.hurry();
    } else if (confirms || key == Qt::Key_X) {
        game_.move({confirms ? Move::Type::strike : Move::Type::flee}, Device::key);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        game_.move({Move::Type::item, static_cast<std::size_t>(key - Qt::Key_1)}, Device::key);
    } else {
        return false;
    }
    return true;
}

void LakeHud::update() {
    const auto* run = game_.run();
    const auto* clash = game_.clash();
    active_ = game_.screen() == Game::Screen::Playing && game_.bout() == nullptr &&
              (clash != nullptr || rolls_dice(run->plan().hooking));
    awaits_move_ = active_ && clash != nullptr && clash->awaits_move();
    story_ = active_ ? cast_story(game_.content(), *run) : QVariantList();
    sides_.clear();
    QVariantList moves;
    if (active_ && clash != nullptr) {
        story_ += duel_story(game_.content(), *run, *clash);
        sides_ = {side_of(*clash, Side::fish), side_of(*clash, Side::angler)};
        moves = moves_in(*clash);
    }
    shown_ = {run != nullptr ? run->log().size() : 0, awaits_move_};
    if (std::exchange(moves_, moves) != moves) {
        Q_EMIT movesChanged();
    }
    Q_EMIT changed();
}

void LakeHud::follow_frame() {
    if (!active_ || game_.run() == nullptr) {
        return;
    }
    const auto& run = *game_.run();
    if (shown_ != std::pair(run.log().size(), game_.clash() != nullptr && game_.clash()->awaits_move())) {
        update();
    }
    // Any order will do that looks unlike counting.
    if (const auto face = 1 + (run.cast().tick / 4 * 7 % d20_sides);
        !run.cast().clash && std::exchange(face_, face) != face) {
        Q_EMIT faceChanged();
    }
}

void LakeHud::react(const Event& event) {
    const auto* clash = game_.clash();
    if (clash == nullptr) {
        return;
    }
    if (event.type == Event::Type::deed) {
        const auto& deed = clash->deeds.at(static_cast<std::size_t>(event.value));
        const auto victim = deed.type == Deed::Type::attack ? other(deed.side) : deed.side;
        if (deed.damage > 0) {
            Q_EMIT popped(QStringLiteral("−%1").arg(deed.damage),
                          QColor(victim == Side::fish ? gold.rgb : 0xff8a7a), lakeside_.to_screen(victim),
                          deed.hit == Hit::critical);
        } else if (deed.type == Deed::Type::attack && deed.hit == Hit::miss) {
            Q_EMIT popped(tr("Miss"), QColor(0xc9f3ff), lakeside_.to_screen(victim), false);
        }
    } else if (event.type == Event::Type::duel_ending && clash->ending == Ending::landed) {
        Q_EMIT popped(clash->is_unhurt ? tr("Perfect!") : tr("Victory!"), QColor(gold.rgb),
                      lakeside_.to_screen(Side::fish), true);
    }
}

QVariantMap LakeHud::side_of(const Clash& clash, Side side) const {
    const auto& run = *game_.run();
    const auto& duel = current_duel(run.plan(), run.cast());
    const auto& fish = *run.plan().candidates()[run.cast().hooked[run.cast().fought].candidate].fish;
    const auto& figures = duel.combatant(side);
    const bool ours = side == Side::angler;
    const auto hp = ours ? clash.angler_hp : clash.fish_hp;
    QStringList conditions;
    for (std::size_t index = 0; index < duel.ailments.size(); ++index) {
        if (const auto left = clash.stance.turns_left[index];
            left != 0 && duel.ailments[index].bearer() == side) {
            const auto name = name_of(game_.content(), Condition::kind(), duel.ailments[index].id);
            conditions << (left > 0 ? QStringLiteral("%1 (%2)").arg(name, QString::number(left)) : name);
        }
    }
    if (ours && (hp == 0 || clash.saves != Saves{})) {
        conditions = {tr("Saves: ✔ %1  ✘ %2 of %3")
                          .arg(clash.saves.successes)
                          .arg(clash.saves.failures)
                          .arg(duel.rules.saves_needed)};
    }
    return {{"name", ours ? tr("You, level %1").arg(run.plan().angler.level) : to_qt(fish.name).simplified()},
            {"health", QStringLiteral("%1/%2").arg(hp).arg(figures.hp)},
            {"share", static_cast<double>(hp) / figures.hp},
            {"figures", tr("AC %1 · %2 to hit · %3")
                            .arg(QString::number(figures.ac), QString::asprintf("%+d", figures.attack),
                                 to_qt(to_string(figures.damage)))},
            {"conditions", conditions.join(", ").simplified()}};
}

QVariantList LakeHud::moves_in(const Clash& clash) const {
    const auto& duel = current_duel(game_.run()->plan(), game_.run()->cast());
    const bool sighting = clash.part == Clash::Part::sighting;
    const auto button = [](const Move& move, const QString& label, const QString& key) {
        return QVariantMap{{"code", move.code()}, {"label", label.simplified()}, {"key", key}};
    };
    QVariantList moves{button({}, sighting ? tr("Fight") : tr("Strike"), tr("Space"))};
    for (std::size_t index = 0; index < duel.ailments.size() && !sighting; ++index) {
        if (duel.ailments[index].cause == Ailment::Cause::item &&
            std::ranges::count(clash.items_used, index) == 0) {
            moves << button({Move::Type::item, index},
                            name_of(game_.content(), Condition::kind(), duel.ailments[index].id),
                            QString::number(index + 1));
        }
    }
    return moves << button({Move::Type::flee}, sighting ? tr("Cut the line") : tr("Flee"), "X");
}

} // namespace creel
