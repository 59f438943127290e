#include "content/model/snapshot.h"

#include "content/model/kinds/project.h"

#include <algorithm>

namespace creel {
namespace {

using Records = std::vector<RecordPtr>;

std::size_t index_of(const Kind& kind) {
    const auto kinds = all_kinds();
    return static_cast<std::size_t>(std::ranges::find(kinds, &kind) - kinds.begin());
}

std::string_view id_of(const RecordPtr& record) {
    return record->id();
}

bool by_id(const RecordPtr& first, const RecordPtr& second) {
    return first->id() < second->id();
}

/// One side of the edit's changes to a kind, sorted.
Records side_of(const Edit& edit, const Kind& kind, RecordPtr Change::* side) {
    Records records;
    for (const auto& change : edit.changes) {
        if (const auto& record = change.*side; record && &record->kind() == &kind) {
            records.push_back(record);
        }
    }
    std::ranges::sort(records, by_id);
    return records;
}

} // namespace

Snapshot::Snapshot(std::vector<RecordPtr> records) {
    std::vector<Records> sorted(all_kinds().size());
    for (auto& record : records) {
        sorted[index_of(record->kind())].push_back(std::move(record));
    }
    if (auto& project = sorted[index_of(Project::kind())]; project.empty()) {
        project.push_back(Record::make(Project::key(), Value::Object{{"format", Project::current_format}}));
    }
    for (auto& of_kind : sorted) {
        std::ranges::sort(of_kind, by_id);
        kinds_.push_back(std::make_shared<const Records>(std::move(of_kind)));
    }
}

std::span<const RecordPtr> Snapshot::records(const Kind& kind) const {
    return *kinds_[index_of(kind)];
}

std::vector<RecordPtr> Snapshot::all_records() const {
    Records all;
    for (const auto& of_kind : kinds_) {
        all.insert(all.end(), of_kind->begin(), of_kind->end());
    }
    return all;
}

const RecordPtr& Snapshot::project() const {
    return records(Project::kind()).front();
}

RecordPtr Snapshot::find(const Kind& kind, std::string_view id) const {
    const auto of_kind = records(kind);
    const auto found = std::ranges::lower_bound(of_kind, id, {}, id_of);
    return found != of_kind.end() && (*found)->id() == id ? *found : nullptr;
}

Snapshot Snapshot::with(const Edit& edit) const {
    Snapshot next = *this;
    for (const auto* kind : all_kinds()) {
        const auto gone = side_of(edit, *kind, &Change::before);
        const auto added = side_of(edit, *kind, &Change::after);
        if (gone.empty() && added.empty()) {
            continue;
        }
        Records kept;
        std::ranges::set_difference(records(*kind), gone, std::back_inserter(kept), by_id);
        Records merged;
        std::ranges::set_union(added, kept, std::back_inserter(merged), by_id);
        next.kinds_[index_of(*kind)] = std::make_shared<const Records>(std::move(merged));
    }
    return next;
}

Snapshot Snapshot::without_drafts() const {
    auto all = all_records();
    std::erase_if(all, [](const RecordPtr& record) { return record->is_draft() || record->kind().recorded; });
    return Snapshot(std::move(all));
}

Edit Snapshot::edit_towards(const Snapshot& target) const {
    Edit edit;
    for (const auto* kind : all_kinds()) {
        auto from = records(*kind);
        auto to = target.records(*kind);
        while (from.data() != to.data() && (!from.empty() || !to.empty())) {
            const bool had = !from.empty() && (to.empty() || !by_id(to.front(), from.front()));
            const bool has = !to.empty() && (from.empty() || !by_id(from.front(), to.front()));
            edit.add(had ? from.front() : nullptr, has ? to.front() : nullptr);
            from = from.subspan(had ? 1 : 0);
            to = to.subspan(has ? 1 : 0);
        }
    }
    return edit;
}

} // namespace creel
