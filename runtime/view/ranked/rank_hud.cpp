#include "runtime/view/ranked/rank_hud.h"

#include "runtime/core/ticks.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

QString time_until(const QDateTime& deadline) {
    const auto seconds = std::max<qint64>(0, QDateTime::currentDateTimeUtc().secsTo(deadline));
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

RankHud::RankHud(const RankedPlay& play) : play_(play) {
    connect(&play, &RankedPlay::changed, this, &RankHud::update);
    connect(&play.game(), &Game::changed, this, &RankHud::update);
    countdown_.callOnTimeout(this, &RankHud::update);
    countdown_.start(std::chrono::milliseconds(500));
}

void RankHud::update() {
    const auto phase = play_.phase();
    if (!play_.game().is_in_ranked()) {
        say(Tone::plain, {});
    } else if (phase == RankedPlay::Phase::starting) {
        say(Tone::plain, tr("Starting…"),
            play_.guest().waiting ? tr("Your last run is sent first.") : tr("The server chooses the water."));
    } else if (phase == RankedPlay::Phase::watching) {
        say(Tone::plain, tr("Run by %1").arg(to_qt(play_.watched_name())));
    } else if (phase == RankedPlay::Phase::ranked || phase == RankedPlay::Phase::unranked) {
        say_of_dive();
    } else {
        say_of_delivery();
    }
}

void RankHud::say_of_dive() {
    constexpr int ticks_to_read = 4 * ticks_per_second;
    const auto& game = play_.game();
    const bool explains =
        game.is_paused() || game.screen() != Game::Screen::Playing || game.run()->cast().tick < ticks_to_read;
    if (play_.phase() == RankedPlay::Phase::unranked) {
        say(Tone::bad, tr("Unranked"), explains ? translated(play_.why_unranked()) : QString());
    } else if (QDateTime::currentDateTimeUtc() > play_.deadline()) {
        say(Tone::bad, tr("Unranked"),
            explains ? tr("The time that the server allows for a dive has run out.") : QString());
    } else {
        say(Tone::good, tr("Ranked"),
            game.is_paused() ? tr("Finish within %1, or it will not count.").arg(time_until(play_.deadline()))
                             : QString());
    }
}

void RankHud::say_of_delivery() {
    const auto& delivery = play_.delivery();
    const auto& waiting = play_.guest().waiting;
    const bool is_on_screen = play_.phase() == RankedPlay::Phase::sent;
    if (!delivery) {
        say(Tone::plain, waiting ? tr("Sending your run…") : QString());
    } else if (*delivery) {
        const auto& receipt = **delivery;
        say(Tone::good, (is_on_screen ? tr("Rank %L1") : tr("Your last run: rank %L1")).arg(receipt.rank),
            receipt.is_best
                ? tr("Your best at this spot.")
                : tr("Your best, %L1, has rank %L2.").arg(receipt.best_score).arg(receipt.best_rank));
    } else if (waiting) {
        say(Tone::bad, is_on_screen ? tr("Not ranked yet") : tr("Your last run is not ranked yet"),
            tr("%1 The game keeps trying (%2 left).")
                .arg(translated(delivery->error().message), time_until(waiting->expires)));
    } else {
        const auto& fault = delivery->error();
        say(Tone::bad, is_on_screen ? tr("Unranked") : tr("Your last run is unranked"),
            fault.code == "token-expired" ? tr("The time that the server allows for a dive has run out.")
                                          : translated(fault.message));
    }
}

void RankHud::say(Tone tone, const QString& headline, const QString& detail) {
    if (headline != headline_ || detail != detail_) {
        colour_ = QColor(static_cast<QRgb>(tone));
        headline_ = headline;
        detail_ = detail;
        Q_EMIT changed();
    }
}

} // namespace creel
