#include "editor/pages/map/traffic_overlay.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "editor/pages/map/map_view.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/pipeline/checks/targets.h"

namespace creel {

TrafficOverlay::TrafficOverlay(Document& document, MapView& view)
    : QCheckBox(tr("Fights")), document_(document), view_(view) {
    setObjectName("traffic_overlay");
    setToolTip(tr("Where fights go: the share of the average bot's beats that end on each cell."));
    connect(this, &QCheckBox::toggled, this, [this] { show_map(RecordPtr(owner_)); });
}

void TrafficOverlay::show_map(const RecordPtr& owner) {
    const bool is_another = !owner || !owner_ || owner->key() != owner_->key();
    owner_ = owner;
    job_.cancel();
    const auto& content = document_.content();
    const auto spot = isChecked() && owner ? document_.spot() : nullptr;
    const auto boss = document_.boss();
    const auto trial = !spot  ? Trial()
                       : boss ? Trial{.gear = boss->as<Boss>().loadout, .bait = boss->as<Boss>().bait}
                              : Trial{.gear = tier_loadout(content, spot->as<Spot>().tier, Landing::tile)};
    const bool can_play = spot && !trial_refusal(content, spot, trial);
    if (is_another || !can_play) {
        view_.change_scene([](MapScene& scene) { scene.traffic.clear(); });
    }
    if (can_play) {
        job_.start([this, content, spot, trial,
                    &simulator = document_.proofs().prover().simulator()](const Progress& progress) {
            return [this, cells = simulator.totals(content, spot, trial, progress).value_or(Totals()).cells] {
                view_.change_scene([&cells](MapScene& scene) { scene.traffic = cells; });
            };
        });
    }
}

} // namespace creel
