#include "content/model/edit/merge.h"

#include "content/model/edit/switch_ids.h"
#include "content/model/former_ids.h"
#include "content/model/json/comments.h"
#include "content/model/schema/canonical.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace creel {
namespace {

/// What is written at one place; null for nothing.
struct Versions {
    const Value* start;
    const Value* mine;
    const Value* theirs;

    bool all(bool (*holds)(const Value*)) const { return holds(start) && holds(mine) && holds(theirs); }
};

bool alike(const Value* first, const Value* second) {
    return first == second || (first != nullptr && second != nullptr && *first == *second);
}

std::optional<Value> copy_of(const Value* value) {
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

/// Whether each item is a group that still stands where it stood, and so can be told by its position.
bool items_stayed(const Value::List& start, const Value::List& now) {
    if (start.size() != now.size()) {
        return false;
    }
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (now[index].object() == nullptr ||
            (now[index] != start[index] && std::ranges::find(start, now[index]) != start.end())) {
            return false;
        }
    }
    return true;
}

struct PairedSwitch {
    Versions versions;
    /// In my list.
    std::size_t position = 0;
};

/// By id, in the merged order. None if a switch that both sides changed has no one place to be disputed at.
std::optional<std::vector<PairedSwitch>> paired_switches(const Field* field, const Versions& lists) {
    const auto start = switch_ids(field, lists.start);
    const auto mine = switch_ids(field, lists.mine);
    const auto theirs = switch_ids(field, lists.theirs);
    if (!start || !mine || !theirs) {
        return std::nullopt;
    }
    const auto position = [](const std::vector<std::string>& ids, const std::string& id) {
        return static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    };
    const auto is_reordered = [&](std::vector<std::string> ids) {
        std::erase_if(ids, [&](const std::string& id) { return position(*start, id) == start->size(); });
        return !std::ranges::is_sorted(ids, {}, [&](const std::string& id) { return position(*start, id); });
    };
    if (is_reordered(*mine) && is_reordered(*theirs) && *mine != *theirs) {
        return std::nullopt;
    }
    // The order counts in play, so the side that changed it sets it.
    const bool is_theirs = *mine == *start || is_reordered(*theirs);
    auto order = is_theirs ? *theirs : *mine;
    std::ranges::copy_if(is_theirs ? *mine : *theirs, std::back_inserter(order),
                         [&](const std::string& id) { return position(order, id) == order.size(); });
    std::vector<PairedSwitch> pairs;
    for (const auto& id : order) {
        const auto in = [&](const Value* list, const std::vector<std::string>& ids) {
            return position(ids, id) < ids.size() ? &list->list()->at(position(ids, id)) : nullptr;
        };
        const Versions own{in(lists.start, *start), in(lists.mine, *mine), in(lists.theirs, *theirs)};
        const bool both_changed =
            !alike(own.mine, own.theirs) && !alike(own.start, own.mine) && !alike(own.start, own.theirs);
        if (both_changed && (!own.all([](const Value* item) { return item != nullptr; }) ||
                             position(*mine, id) != position(*theirs, id))) {
            return std::nullopt;
        }
        pairs.push_back({own, position(*mine, id)});
    }
    return pairs;
}

class Merger {
public:
    Merger(const Snapshot& mine, std::span<const Keep> choices)
        : content_(mine), renames_(mine), choices_(choices) {}

    void take(const Change& change) {
        const auto& [start, theirs] = change;
        const auto mine = counterpart(change);
        if (same_content(mine, theirs)) {
            return;
        }
        if (same_content(mine, start)) {
            result_.edit.add(mine, theirs);
            return;
        }
        pair_ = {.mine = mine, .theirs = theirs};
        if (!mine || !theirs || mine->is_broken() || theirs->is_broken()) {
            result_.edit.add(mine, settle({}) == Keep::mine ? mine : theirs);
            return;
        }
        const auto fields_of = [&kind = mine->kind()](const RecordPtr& record) {
            return record ? canonical(record->written(), kind.table()) : Value(Value::Object{});
        };
        const std::array fields{fields_of(start), fields_of(mine), fields_of(theirs)};
        const auto& key = start && start->key() == mine->key() ? theirs->key() : mine->key();
        const auto both = Record::make(key, merged_members({fields.data(), &fields[1], &fields[2]}, {}));
        const auto comments_of = [&both](const RecordPtr& record) {
            const auto moved =
                record && record->comments() != nullptr ? record->with_fields(both->written()) : both;
            return moved->comments() != nullptr ? *moved->comments() : Comments();
        };
        result_.edit.add(mine, both->with_comments(merged_comments(comments_of(start), comments_of(mine),
                                                                   comments_of(theirs))));
    }

    Merge result() && { return std::move(result_); }

private:
    RecordPtr counterpart(const Change& change) const {
        const auto& key = (change.before ? change.before : change.after)->key();
        return content_.find(*key.kind, change.before ? renames_.current(*key.kind, key.id) : key.id);
    }

    Keep settle(const Path& field) {
        const auto position = result_.disputes.size();
        result_.disputes.push_back({pair_.mine, pair_.theirs, field});
        return position < choices_.size() ? choices_[position] : Keep::mine;
    }

    std::optional<Value> merged(const Versions& here, const Path& path) {
        if (alike(here.mine, here.theirs) || alike(here.start, here.theirs)) {
            return copy_of(here.mine);
        }
        if (alike(here.start, here.mine)) {
            return copy_of(here.theirs);
        }
        if (has_members(here, path)) {
            return merged_members(here, path);
        }
        if (const auto pairs = paired_switches(field_at(pair_.record().table(), path), here)) {
            return merged_switches(*pairs, path);
        }
        if (here.all([](const Value* value) { return value != nullptr && value->list() != nullptr; }) &&
            items_stayed(*here.start->list(), *here.mine->list()) &&
            items_stayed(*here.start->list(), *here.theirs->list())) {
            return merged_items(here, path);
        }
        return copy_of(settle(path) == Keep::mine ? here.mine : here.theirs);
    }

    /// A missing group is one at its defaults. But a missing map is no map, and half of one is no use.
    bool has_members(const Versions& here, const Path& path) const {
        const auto* field = field_at(pair_.record().table(), path);
        const bool may_be_missing = field == nullptr || !(field->is_optional || field->painted);
        return here.all([](const Value* value) { return value == nullptr || value->object() != nullptr; }) &&
               (may_be_missing || here.all([](const Value* value) { return value != nullptr; }));
    }

    Value merged_members(const Versions& here, const Path& path) {
        Value::Object members;
        std::set<std::string_view> seen;
        for (const auto* side : {here.mine, here.theirs}) {
            if (side == nullptr) {
                continue;
            }
            for (const auto& member : *side->object()) {
                const auto in = [&member](const Value* group) {
                    return group != nullptr ? group->find(member.key) : nullptr;
                };
                if (!seen.insert(member.key).second) {
                    continue;
                }
                if (auto value =
                        merged({in(here.start), in(here.mine), in(here.theirs)}, path / member.key)) {
                    members.push_back({member.key, std::move(*value)});
                }
            }
        }
        return members;
    }

    Value merged_items(const Versions& here, const Path& path) {
        Value::List items;
        for (std::size_t index = 0; index < here.start->list()->size(); ++index) {
            const auto in = [index](const Value* list) { return &list->list()->at(index); };
            items.push_back(
                merged({in(here.start), in(here.mine), in(here.theirs)}, path / index).value_or(Value()));
        }
        return items;
    }

    Value merged_switches(const std::vector<PairedSwitch>& pairs, const Path& path) {
        Value::List items;
        for (const auto& [versions, position] : pairs) {
            if (auto item = merged(versions, path / position)) {
                items.push_back(std::move(*item));
            }
        }
        return items;
    }

    const Snapshot& content_;
    FormerIds renames_;
    std::span<const Keep> choices_;
    /// The record being merged.
    Dispute pair_;
    Merge result_;
};

/// Files show a rename as a deletion and an addition. It stays so if the new id is taken on my side.
std::vector<Change> with_renames_joined(const Snapshot& mine, std::vector<Change> changes) {
    std::map<RecordKey, Change*> deletions;
    for (auto& change : changes) {
        if (!change.after) {
            deletions[change.before->key()] = &change;
        }
    }
    for (auto& [before, after] : changes) {
        if (before || !after) {
            continue;
        }
        const auto rival = mine.find(after->key());
        for (const auto& id : after->common().former_ids) {
            const auto deleted = deletions.find({&after->kind(), id});
            const bool is_free = !rival || (!mine.find(after->kind(), id) &&
                                            std::ranges::count(rival->common().former_ids, id) > 0);
            if (deleted != deletions.end() && is_free) {
                deleted->second->after = std::exchange(after, nullptr);
                deletions.erase(deleted);
                break;
            }
        }
    }
    std::erase_if(changes, [](const Change& change) { return !change.before && !change.after; });
    return changes;
}

} // namespace

Merge merge(const Snapshot& mine, const Edit& theirs, std::span<const Keep> choices) {
    Merger merger(mine, choices);
    for (const auto& change : with_renames_joined(mine, theirs.changes)) {
        merger.take(change);
    }
    auto result = std::move(merger).result();
    result.edit.label = theirs.label;
    return result;
}

} // namespace creel
