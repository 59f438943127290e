#include "content/model/recipes.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/model/map_edits.h"

#include <algorithm>

namespace creel {

Proposal add_river_spot(const Snapshot& content, const RecordKey& key, const std::string& name) {
    return add_record(content, key, Value::Object{{"name", name}, {"hooking", "bait"}, {"landing", "tile"}})
        .map([&](const Edit& adding) {
            auto whole = adding.followed_by(add_map(content.with(adding), key));
            whole.label = adding.label;
            return whole;
        });
}

Proposal add_boss(const Snapshot& content, const RecordKey& key, const std::string& name, RecordPtr spot) {
    const auto has_map = [](const RecordPtr& record) { return record && record->as<Spot>().map.has_value(); };
    const auto spots = content.records(Spot::kind());
    if (const auto mapped = std::ranges::find_if(spots, has_map); !has_map(spot) && mapped != spots.end()) {
        spot = *mapped;
    }
    if (!spot) {
        return tl::unexpected(
            Message(phrase("A boss lives at a spot. Make one on the Spot map page first.")));
    }
    const RecordKey fish{&Fish::kind(), free_id(content, Fish::kind(), key.id)};
    const RecordKey bait{&Bait::kind(),
                         free_id(content, Bait::kind(), key.id.substr(0, limits::id_length / 2) + "_bait")};
    return add_record(
               content, key,
               Value::Object{{"name", name}, {"fish", fish.id}, {"spot", spot->id()}, {"bait", bait.id}})
        .map([&](Edit edit) {
            edit.add(nullptr,
                     Record::make(fish, Value::Object{{"name", name}, {"tier", spot->as<Spot>().tier}}));
            edit.add(nullptr, Record::make(bait, Value::Object{{"type", "special"}}));
            return edit;
        });
}

} // namespace creel
