#include "content/model/edit/recipes.h"

#include "content/model/edit/field_edits.h"
#include "content/model/edit/map_edits.h"
#include "content/model/edit/world_edits.h"
#include "content/model/id.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/spot.h"
#include "content/model/references.h"

#include <algorithm>

namespace creel {
namespace {

/// The id that a boss's own fish or bait would like to have.
std::string id_after_boss(const Kind& kind, const std::string& boss_id) {
    return &kind == &Fish::kind() ? boss_id : boss_id.substr(0, limits::id_length / 2) + "_bait";
}

struct BossPart {
    const char* field;
    RecordPtr record;
};

/// Its fish and its bait, where they exist. Any other kind of record has none.
std::vector<BossPart> parts_of_boss(const Snapshot& content, const RecordKey& key) {
    const auto record = key.kind == &Boss::kind() ? content.find(key) : nullptr;
    if (!record) {
        return {};
    }
    const auto& boss = record->as<Boss>();
    std::vector<BossPart> parts{{"fish", content.find(Fish::kind(), boss.fish)},
                                {"bait", content.find(Bait::kind(), boss.bait)}};
    std::erase_if(parts, [](const BossPart& part) { return !part.record; });
    return parts;
}

/// Both as one edit, under the label of the first.
Edit extended(const Edit& edit, const Edit& more) {
    auto both = edit.followed_by(more);
    both.label = edit.label;
    return both;
}

} // namespace

Proposal add_river_spot(const Snapshot& content, const RecordKey& key, const std::string& name) {
    return add_record(content, key, Value::Object{{"name", name}, {"hooking", "bait"}, {"landing", "tile"}})
        .map([&](const Edit& adding) { return extended(adding, add_map(content.with(adding), key)); });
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
    const RecordKey bait{&Bait::kind(), free_id(content, Bait::kind(), id_after_boss(Bait::kind(), key.id))};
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

Proposal duplicate_whole(const Snapshot& content, const RecordKey& original, const std::string& id,
                         const std::string& name) {
    auto edit = duplicate_record(content, original, id, name);
    if (!edit) {
        return edit;
    }
    const auto record = content.find(original);
    const auto set_in_copy = [&](const char* field, Value value) {
        edit = extended(*edit, assign(content.with(*edit), {{original.kind, id}, {field}, std::move(value)}));
    };
    if (original.kind == &Place::kind()) {
        set_in_copy("cell", free_cell(content, record->as<Place>().cell));
    }
    for (const auto& [field, part] : parts_of_boss(content, original)) {
        const auto part_id = free_id(content, part->kind(), id_after_boss(part->kind(), id));
        auto copying = duplicate_record(content, part->key(), part_id,
                                        &part->kind() == &Fish::kind() ? name : name_from_id(part_id));
        if (!copying) {
            return copying;
        }
        edit = extended(*edit, *copying);
        set_in_copy(field, part_id);
    }
    return edit;
}

std::vector<RecordKey> namesakes_of(const Snapshot& content, const RecordKey& key) {
    const auto is_another_boss = [&key](const Use& use) {
        return &use.record->kind() == key.kind && use.record->key() != key;
    };
    std::vector<RecordKey> namesakes;
    for (const auto& [field, part] : parts_of_boss(content, key)) {
        const bool is_named_after =
            part->id() == id_after_boss(part->kind(), key.id) || (part->id() + '_').starts_with(key.id + '_');
        if (is_named_after && std::ranges::none_of(uses_of(content, part->key()), is_another_boss)) {
            namesakes.push_back(part->key());
        }
    }
    return namesakes;
}

Proposal rename_with_namesakes(const Snapshot& content, const RecordKey& key, const std::string& new_id) {
    auto edit = rename_record(content, key, new_id);
    for (const auto& part : namesakes_of(content, key)) {
        const auto wanted = id_after_boss(*part.kind, new_id);
        if (!edit || wanted == part.id) {
            continue;
        }
        const auto changed = content.with(*edit);
        edit = rename_record(changed, part, wanted)
                   .or_else([&](const Message& /*refusal*/) {
                       return rename_record(changed, part, free_id(changed, *part.kind, wanted));
                   })
                   .map([&edit](const Edit& renaming) { return extended(*edit, renaming); });
    }
    return edit;
}

} // namespace creel
