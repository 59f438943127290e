#include "content/model/edit/merge.h"

#include "content/model/edit/list_pairs.h"
#include "content/model/edit/map_merge.h"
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

/// What a list holds while it is not written. Null for one that is then inherited.
const Value* default_list(const Table& table, const Path& path) {
    for (auto group = path.parent(); !group.empty(); group = group.parent()) {
        if (const auto* field = field_at(table, group);
            field == nullptr || field->shape == Shape::overrides) {
            return nullptr;
        }
    }
    const auto& owner = path.parent().empty() ? table : field_at(table, path.parent())->table();
    return owner.defaults.find(field_at(table, path)->key);
}

std::optional<Value::List> list_in(const Field& field, const Value* value) {
    if (value != nullptr && value->text() != nullptr && field.takes_lone_item) {
        return Value::List(value->text()->empty() ? 0 : 1, *value);
    }
    return value != nullptr && value->list() != nullptr ? std::optional(*value->list()) : std::nullopt;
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
        const auto* field = field_at(pair_.record().table(), path);
        if (has_members(here, path)) {
            return field != nullptr && field->painted ? merged_map(here, path) : merged_members(here, path);
        }
        // A map's rows are no list of lines, and a recording is of no use in parts.
        if (field != nullptr && field->is_list && !path.is_item() && field->key != "rows" &&
            !(field->internal && pair_.record().kind().recorded)) {
            if (auto items = merged_list(*field, here, path)) {
                return items;
            }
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

    Value merged_map(const Versions& here, const Path& path) {
        const auto [start, mine, theirs] = with_cells_merged({*here.start, *here.mine, *here.theirs});
        return merged_members({&start, &mine, &theirs}, path);
    }

    /// None if the lists can only be disputed whole.
    std::optional<Value> merged_list(const Field& field, const Versions& here, const Path& path) {
        const auto* usual = default_list(pair_.record().table(), path);
        const auto list_of = [&](const Value* value) {
            return list_in(field, value != nullptr ? value : usual);
        };
        const auto start = list_of(here.start);
        const auto mine = list_of(here.mine);
        const auto theirs = list_of(here.theirs);
        const auto pairs =
            start && mine && theirs ? paired_items(field, *start, *mine, *theirs) : std::nullopt;
        if (!pairs) {
            return std::nullopt;
        }
        const auto earlier_disputes = result_.disputes.size();
        Value::List items;
        for (const auto& pair : *pairs) {
            const Versions own{pair.start, pair.mine, pair.theirs};
            const auto disputes = result_.disputes.size();
            const bool is_partial = !own.all([](const Value* item) { return item != nullptr; });
            const bool both_changed =
                !alike(own.mine, own.theirs) && !alike(own.start, own.mine) && !alike(own.start, own.theirs);
            if (auto item = merged(own, path / pair.my_position)) {
                items.push_back(std::move(*item));
            }
            // A dispute names one place, so the item must stand there on both sides.
            if (both_changed && (is_partial || (result_.disputes.size() > disputes &&
                                                pair.my_position != pair.their_position))) {
                result_.disputes.resize(earlier_disputes);
                return std::nullopt;
            }
        }
        return as_written(field, std::move(items));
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
