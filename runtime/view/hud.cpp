#include "runtime/view/hud.h"

#include "runtime/core/ticks.h"
#include "runtime/view/art/water_colour.h"
#include "runtime/view/cast_report.h"
#include "runtime/view/fish_images.h"
#include "runtime/view/ink.h"
#include "runtime/view/text.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

using Screen = Game::Screen;

const Fish& fish_of(const Playthrough& run, std::size_t candidate) {
    return *run.plan().column.candidates[candidate].fish;
}

} // namespace

Hud::Hud(const Game& game, const Camera& camera) : game_(game), camera_(camera) {
    connect(&game, &Game::changed, this, &Hud::update_captions);
    connect(&game, &Game::framed, this, &Hud::update_gauges);
    connect(&game, &Game::happened, this, &Hud::react);
}

void Hud::update_captions() {
    const auto screen = game_.screen();
    const auto* run = game_.run();
    const auto* fish = game_.fish() ? &game_.fish()->as<Fish>() : nullptr;
    notice_ = game_.notice();
    const Common* named = &game_.content().project()->common();
    if (screen == Screen::Portrait || (screen == Screen::Ready && fish != nullptr)) {
        named = fish;
    } else if (screen != Screen::Menu && run != nullptr) {
        named = &(run->plan().boss ? run->plan().boss : run->plan().spot)->common();
    }
    title_ = to_qt(named->name);
    subtitle_ = to_qt(named->description);
    if (screen == Screen::Portrait) {
        subtitle_ = QStringLiteral("%1 · %2").arg(pounds_text(fish->weight_lb), points_text(fish->points));
    } else if (named == fish && !game_.shows_board() && !game_.shows_lake()) {
        subtitle_ = band_caption(*fish);
    } else if (screen == Screen::Result) {
        update_result();
    } else if (screen == Screen::Menu) {
        update_spots();
    }
    update_ledger();
    Q_EMIT changed();
}

QString Hud::band_caption(const Fish& fish) const {
    const Decimal bottom{game_.run()->plan().column.bottom};
    if (fish.depth_ft.min > bottom) {
        return tr("Its band is below this spot's bottom");
    }
    return tr("Samples of its band, %1–%2 ft")
        .arg(localised(fish.depth_ft.min), localised(std::min(fish.depth_ft.max, bottom)));
}

void Hud::update_spots() {
    QVariantList spots;
    for (const auto& record : game_.content().records(Spot::kind())) {
        const auto& spot = record->as<Spot>();
        spot_index_ = record->id() == game_.subject().spot ? static_cast<int>(spots.size()) : spot_index_;
        spots.push_back(
            QVariantMap{{"id", to_qt(record->id())},
                        {"name", to_qt(spot.name)},
                        {"description", to_qt(spot.description)},
                        {"depth", spot.hooking == Hooking::dive ? tr("%1 ft").arg(localised(spot.depth_ft))
                                                                : tr("Tier %1").arg(spot.tier)}});
    }
    if (std::exchange(spots_, spots) != spots) {
        Q_EMIT spotsChanged();
    }
}

void Hud::update_result() {
    const auto report = CastReport::of(game_);
    score_ = QLocale().toString(static_cast<qlonglong>(report.figure));
    score_sum_ = report.sum;
    verdict_ = report.verdict;
    reason_ = report.reason;
    stats_ = report.stats;
}

void Hud::update_ledger() {
    QVariantList ledger;
    // On the lake, the trophy itself is on show.
    if (const auto* run = game_.run();
        run != nullptr && (!game_.shows_lake() || run->plan().hooking == Hooking::dive)) {
        std::vector<std::pair<std::size_t, int>> counts;
        for (const auto& caught : run->cast().finished ? run->cast().landed : hooked_fish(run->cast())) {
            const auto row = std::ranges::find(counts, caught.candidate, &std::pair<std::size_t, int>::first);
            ++(row != counts.end() ? *row : counts.emplace_back(caught.candidate, 0)).second;
        }
        for (const auto& [candidate, count] : counts) {
            const auto& fish = fish_of(*run, candidate);
            ledger.push_back(QVariantMap{{"name", to_qt(fish.name)},
                                         {"count", count},
                                         {"points", fish.points * count},
                                         {"mythic", fish.mythic},
                                         {"image", FishImages::url(fish.look)}});
        }
    }
    if (std::exchange(ledger_, ledger) != ledger) {
        Q_EMIT ledgerChanged();
    }
}

void Hud::update_gauges() {
    if (!game_.is_diving()) {
        return;
    }
    const auto& run = *game_.run();
    const auto& column = run.plan().column;
    const auto& dive = run.cast().dive;
    const auto allowed = ticks_in(column.rules.descend_ms);
    const bool rising = dive.phase == DivePhase::retract;
    const auto left = dive.phase == DivePhase::descend ? allowed - dive.phase_ticks : allowed;
    const auto* layer = column.layer_at(dive.depth);
    const auto caught = static_cast<int>(dive.hooked.size());

    depth_ = tr("%1 ft").arg(dive.depth / Decimal::one);
    depth_share_ = static_cast<double>(dive.depth) / static_cast<double>(column.bottom);
    // Rounded down, as the depth is.
    const Decimal bonus{depth_bonus(column.rules, dive.depth_reached).factor().thousandths / 10 * 10};
    bonus_ = tr("bonus ×%1").arg(QLocale().toString(bonus.to_double(), 'f', 2));
    layer_ = layer != nullptr ? to_qt(layer->name) : QString();
    timer_ = rising ? tr("%1 of %2").arg(caught).arg(column.rules.max_catch) : seconds_text(left * tick_ms);
    time_share_ =
        rising ? static_cast<double>(caught) / column.rules.max_catch : static_cast<double>(left) / allowed;
    tally_ = rising ? points_text(points_of(run.plan(), hooked_fish(run.cast()))) : tr("to descend");
    stunned_ = dive.stun_ticks > 0;
    hint_.clear();
    if (dive.phase == DivePhase::cast) {
        hint_ = tr("Dodge the fish on the way down");
    } else if (rising && caught == column.rules.max_catch) {
        hint_ = tr("The hook is full");
    } else if (rising && dive.phase_ticks < ticks_per_second * 3 / 2) {
        hint_ = tr("Now catch the best ones!");
    }
    Q_EMIT ticked();
}

void Hud::react(const Event& event) {
    const auto& run = *game_.run();
    const auto at = camera_.to_screen(feet(event.x), feet(event.depth));
    if (event.type == Event::Type::hooked) {
        const auto& fish =
            fish_of(run, run.cast().dive.swimmers[static_cast<std::size_t>(event.fish)].candidate);
        const auto gain = QStringLiteral("+%1").arg(fish.points);
        Q_EMIT popped(fish.mythic ? QStringLiteral("★ %1 %2").arg(to_qt(fish.name), gain) : gain,
                      QColor(gold.rgb), at, fish.mythic);
        update_ledger();
    } else if (event.type == Event::Type::collision && event.value != 0) {
        Q_EMIT popped(event.fish == Event::no_fish ? tr("Rocks!") : tr("Stunned!"), QColor(0xff8a7a), at,
                      false);
    } else if (event.type == Event::Type::near_miss && run.cast().dive.phase == DivePhase::descend) {
        Q_EMIT popped(tr("Close!"), QColor(0xc9f3ff), at, false);
    }
}

} // namespace creel
