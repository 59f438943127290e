#include "editor/pages/map/path_overlay.h"

#include "content/check/structure.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "editor/pages/map/map_view.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/bosses/likeliest_path.h"
#include "runtime/language/text.h"

#include <algorithm>

namespace creel {

PathOverlay::PathOverlay(Document& document, MapView& view) : document_(document), view_(view) {
    setObjectName("path_overlay");
    setAccessibleName(tr("Path"));
    setToolTip(tr("Draw a fish's likeliest path while the angler waits."));
    set_width_in_letters(*this, 20);
    connect(this, &QComboBox::activated, this, [this](int row) {
        chosen_ = sources_.at(static_cast<std::size_t>(row));
        redraw();
    });
}

void PathOverlay::show_map(const RecordPtr& owner) {
    owner_ = owner;
    std::vector<RecordKey> sources(1);
    QStringList names{tr("No path")};
    for (const auto& boss : bosses_on(document_.content(), owner)) {
        sources.push_back(boss->key());
        names << tr("%1, left alone").arg(to_qt(boss->name()));
    }
    if (owner && &owner->kind() == &Spot::kind()) {
        for (const auto& id : owner->as<Spot>().fish) {
            sources.push_back({&Fish::kind(), id});
            names << tr("%1, left alone").arg(shown_name(document_.content(), Fish::kind(), id));
        }
    }
    sources_ = std::move(sources);
    clear();
    addItems(names);
    redraw();
}

void PathOverlay::prefer(const RecordKey& key) {
    if (std::ranges::count(sources_, key) > 0 && std::exchange(chosen_, key) != key) {
        redraw();
    }
}

void PathOverlay::redraw() {
    if (std::ranges::count(sources_, chosen_) == 0) {
        chosen_ = {};
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(sources_, chosen_) - sources_.begin()));
    view_.change_scene([this](MapScene& scene) {
        scene.path.clear();
        if (const auto chosen = fight()) {
            scene.path.push_back(chosen->board->start);
            for (const auto& turn : likeliest_path(*chosen)) {
                scene.path.push_back(turn.after.cell);
            }
        }
    });
}

std::optional<FightSetup> PathOverlay::fight() const {
    const auto& content = document_.content();
    const auto record = content.find(chosen_);
    const auto* map = owner_ ? own_map(*owner_) : nullptr;
    if (!record || map == nullptr) {
        return std::nullopt;
    }
    if (&record->kind() == &Fish::kind()) {
        const auto& fish = record->as<Fish>().tile;
        return FightSetup::of(std::make_shared<Board>(Board::of(content, *map, std::array{&fish})),
                              map->switches, fish, {}, {}, spot_rules(content, owner_->as<Spot>()).tile);
    }
    return errors_in_use(content, record).empty() ? std::optional(boss_fight(content, record, std::nullopt))
                                                  : std::nullopt;
}

std::vector<RecordPtr> bosses_on(const Snapshot& content, const RecordPtr& owner) {
    std::vector<RecordPtr> bosses;
    std::ranges::copy_if(content.records(Boss::kind()), std::back_inserter(bosses),
                         [&](const RecordPtr& boss) { return owner && map_owner(content, boss) == owner; });
    return bosses;
}

} // namespace creel
