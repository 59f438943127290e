#include "runtime/scene/views/model_batches.h"

#include "content/model/asset_uses.h"
#include "runtime/scene/art/fish_mesh.h"

#include <algorithm>
#include <utility>

namespace creel {

void ModelBatches::place(const FishLook& look, const Acting& acting, const Placement& placement) {
    if (look.asset && look.asset->data()) {
        place(look.asset, Fit::fish, look.heading, look.clips, acting, placement);
    } else {
        add(entry_for({look}).shape, placement);
    }
}

void ModelBatches::place(const AssetPtr& asset, Fit fit, Heading heading, const Clips& clips,
                         const Acting& acting, const Placement& placement) {
    if (auto& model = entry_for({{.heading = heading, .asset = asset}, fit}).model) {
        const auto clip = model->clip_for(clips, acting.motion);
        add(clip ? model->at(*clip, acting.seconds) : model->at_rest(), placement);
    }
}

void ModelBatches::place_props(const Snapshot& content, const Surroundings& around, float size, float seconds,
                               const std::function<std::optional<Vec3>(Footing, int)>& site) {
    constexpr int tries_for_each = 12;
    for (int first_seed = 0; const auto& prop : around.props) {
        first_seed += 1000;
        const auto asset = usable_asset(content, AssetType::model, prop.model);
        for (int placed = 0, seed = first_seed;
             asset && placed < prop.count && seed < first_seed + (tries_for_each * prop.count); ++seed) {
            if (const auto foot = site(prop.on, seed)) {
                place(asset, Fit::prop, Heading::plus_z, {}, {.seconds = seconds},
                      around.in_light({.position = *foot,
                                       .scale = uniform(size * static_cast<float>(prop.size.to_double())),
                                       .rotation = turned(y_axis, 50 * jitter(seed, 9))}));
                ++placed;
            }
        }
    }
}

void ModelBatches::gather_into(Scene& scene) {
    constexpr std::size_t most_kept = 32;
    std::ranges::move(std::exchange(placed_.solids, {}), std::back_inserter(scene.solids));
    std::ranges::move(std::exchange(placed_.veils, {}), std::back_inserter(scene.veils));
    if (const auto stalest = std::ranges::min_element(entries_, {}, &Entry::last_frame);
        entries_.size() > most_kept && stalest->last_frame < frame_) {
        entries_.erase(stalest);
    }
    // Poses take much room.
    constexpr std::uint64_t frames_kept = 1200;
    std::erase_if(entries_, [this](const Entry& entry) {
        return entry.model && entry.last_frame + frames_kept < frame_;
    });
    ++frame_;
}

ModelBatches::Entry& ModelBatches::entry_for(const Key& key) {
    auto entry = std::ranges::find(entries_, key, &Entry::key);
    if (entry == entries_.end()) {
        entry = entries_.insert(entry, {key});
        if (const auto& asset = key.look.asset; asset && asset->data()) {
            entry->model.emplace(asset, key.fit, key.look.heading);
        } else {
            entry->shape = fish_body(key.look);
        }
    }
    entry->last_frame = frame_;
    return *entry;
}

void ModelBatches::add(const Body& body, const Placement& placement) {
    for (const auto& [mesh, is_veil] :
         {std::pair{body.solid, placement.tint.w < 1}, {body.see_through, true}}) {
        auto& list = is_veil ? placed_.veils : placed_.solids;
        if (const auto batch = std::ranges::find(list, mesh, &Batch::mesh); batch != list.end()) {
            batch->place(placement);
        } else if (mesh) {
            list.emplace_back().mesh = mesh;
            list.back().place(placement);
        }
    }
}

} // namespace creel
