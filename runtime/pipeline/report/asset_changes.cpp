#include "runtime/pipeline/report/asset_changes.h"

#include "content/model/asset_uses.h"

#include <algorithm>

namespace creel {
namespace {

Choice change_to(const Diff::OfAsset& asset) {
    if (asset.before.empty() || asset.after.empty()) {
        return asset.before.empty() ? Choice{"added", phrase("(added)")}
                                    : Choice{"removed", phrase("(removed)")};
    }
    return asset.before == asset.after ? Choice{"changed", phrase("(changed)")}
                                       : Choice{"renamed", phrase("(renamed)")};
}

} // namespace

std::vector<Diff::OfAsset> asset_changes(const Snapshot& before, const Snapshot& after) {
    const auto earlier = used_assets(before);
    const auto later = used_assets(after);
    std::multimap<std::string_view, std::string> gone;
    for (const auto& [path, asset] : earlier) {
        if (!later.contains(path)) {
            gone.emplace(asset->bytes(), path);
        }
    }
    std::vector<Diff::OfAsset> changes;
    for (const auto& [path, asset] : later) {
        if (const auto same = earlier.find(path); same == earlier.end()) {
            const auto renamed = gone.extract(asset->bytes());
            changes.push_back({renamed ? renamed.mapped() : std::string(), path});
        } else if (same->second != asset && same->second->files() != asset->files()) {
            changes.push_back({path, path});
        }
    }
    for (const auto& [bytes, path] : gone) {
        changes.push_back({path, {}});
    }
    std::ranges::sort(changes, {}, [](const Diff::OfAsset& change) {
        return change.after.empty() ? change.before : change.after;
    });
    return changes;
}

TextTable assets_table(const std::vector<Diff::OfAsset>& changes) {
    TextTable table{phrase("Assets"), {phrase("Change"), phrase("Before"), phrase("After")}};
    for (const auto& change : changes) {
        table.rows.push_back({Message(change_to(change).label), change.before, change.after});
    }
    return table;
}

Value assets_json(const std::vector<Diff::OfAsset>& changes) {
    Value::List list;
    for (const auto& change : changes) {
        list.emplace_back(Value::Object{{"asset", change.after.empty() ? change.before : change.after},
                                        {"change", change_to(change).key},
                                        {"was", change.before.empty() ? Value() : Value(change.before)}});
    }
    return list;
}

} // namespace creel
