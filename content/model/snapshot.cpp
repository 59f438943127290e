#include "content/model/snapshot.h"

#include "content/model/kinds/fish.h"
#include "content/model/kinds/locale.h"
#include "content/model/kinds/project.h"
#include "content/model/record_set.h"
#include "content/model/schema/project_tables.h"
#include "content/model/support/mutex.h"

#include <algorithm>
#include <map>
#include <utility>

namespace creel {
namespace {

using Records = std::vector<RecordPtr>;

std::size_t index_of(const Kind& kind) {
    const auto kinds = all_kinds();
    return static_cast<std::size_t>(std::ranges::find(kinds, &kind) - kinds.begin());
}

bool by_id(const RecordPtr& first, const RecordPtr& second) {
    return first->id() < second->id();
}

void read_under(RecordPtr& record, const Table& table) {
    if (&record->table() != &table) {
        record = record->under(table);
    }
}

/// Gives a fish the asset that its look names.
void dress(RecordPtr& record, const Assets& assets) {
    if (&record->kind() != &Fish::kind()) {
        return;
    }
    const auto& look = record->as<Fish>().look;
    const auto found = look.model.empty() ? assets.end() : assets.find(asset_path(look.model));
    if (const auto asset = found != assets.end() ? found->second : nullptr; asset != look.asset) {
        record = record->finished_by([&asset](Slot fish) { fish.as<Fish>().look.asset = asset; });
    }
}

RecordPtr without_texts_of_drafts(const RecordPtr& locale, const Snapshot& content) {
    auto fields = locale->written();
    auto* texts = fields.find("texts") != nullptr ? fields["texts"].object() : nullptr;
    const auto is_of_draft = [&content](const Value::Member& text) {
        const auto key = TextKey::parse(text.key);
        const auto record = key ? content.find(key->record) : nullptr;
        return record && record->is_draft();
    };
    return texts != nullptr && std::erase_if(*texts, is_of_draft) > 0 ? Record::make(locale->key(), fields)
                                                                      : locale;
}

/// Takes the records of the least id off two sorted lists.
Change take_pair(std::span<const RecordPtr>& from, std::span<const RecordPtr>& to) {
    const auto take = [](std::span<const RecordPtr>& list) {
        return std::exchange(list, list.subspan(1)).front();
    };
    if (from.empty() || to.empty()) {
        return from.empty() ? Change{nullptr, take(to)} : Change{take(from), nullptr};
    }
    const auto order = from.front() == to.front() ? 0 : from.front()->id().compare(to.front()->id());
    return {order <= 0 ? take(from) : nullptr, order >= 0 ? take(to) : nullptr};
}

/// One side of the edit's changes to a kind, sorted.
Records side_of(const Edit& edit, const Kind& kind, RecordPtr Change::* side) {
    Records records;
    for (const auto& change : edit.changes) {
        if (const auto& record = change.*side; record && &record->kind() == &kind) {
            records.push_back(record);
        }
    }
    if (!std::ranges::is_sorted(records, by_id)) {
        std::ranges::sort(records, by_id);
    }
    return records;
}

} // namespace

struct Snapshot::Memo {
    RecursiveMutex mutex;
    std::map<Maker, std::shared_ptr<const void>> made;
};

const void* Snapshot::recall(Maker make) const {
    const std::lock_guard lock(memo_->mutex);
    auto& made = memo_->made[make];
    made = made ? made : make(*this);
    return made.get();
}

Snapshot::Snapshot(std::vector<RecordPtr> records)
    : assets_(std::make_shared<const Assets>()), memo_(std::make_shared<Memo>()) {
    std::vector<Records> sorted(all_kinds().size());
    for (auto& record : records) {
        sorted[index_of(record->kind())].push_back(std::move(record));
    }
    if (auto& project = sorted[index_of(Project::kind())]; project.empty()) {
        project.push_back(Record::make(Project::key(), Value::Object{{"format", Project::current_format}}));
    }
    for (auto& of_kind : sorted) {
        if (!std::ranges::is_sorted(of_kind, by_id)) {
            std::ranges::sort(of_kind, by_id);
        }
        kinds_.push_back(std::make_shared<const RecordSet>(std::move(of_kind)));
    }
    follow_tables();
}

const Table& Snapshot::table(const Kind& kind) const {
    return *(*tables_)[index_of(kind)];
}

void Snapshot::follow_tables() {
    std::vector<const Table*> tables;
    for (const auto* kind : all_kinds()) {
        const auto& wanted = *tables.emplace_back(&project_table(*kind, *this));
        if (std::ranges::any_of(records(*kind),
                                [&wanted](const RecordPtr& record) { return &record->table() != &wanted; })) {
            auto read = kinds_[index_of(*kind)]->records();
            for (auto& record : read) {
                read_under(record, wanted);
                dress(record, *assets_);
            }
            kinds_[index_of(*kind)] = std::make_shared<const RecordSet>(std::move(read));
        }
    }
    tables_ = std::make_shared<const std::vector<const Table*>>(std::move(tables));
}

std::span<const RecordPtr> Snapshot::records(const Kind& kind) const {
    return kinds_[index_of(kind)]->records();
}

std::span<const RecordPtr> Snapshot::records_naming(const Kind& kind, std::string_view id) const {
    return kinds_[index_of(kind)]->naming(id);
}

std::vector<RecordPtr> Snapshot::all_records() const {
    Records all;
    for (const auto& of_kind : kinds_) {
        all.insert(all.end(), of_kind->records().begin(), of_kind->records().end());
    }
    return all;
}

const RecordPtr& Snapshot::project() const {
    return records(Project::kind()).front();
}

RecordPtr Snapshot::find(const Kind& kind, std::string_view id) const {
    return kinds_[index_of(kind)]->find(id);
}

Snapshot Snapshot::with_assets(Assets assets) const {
    if (assets == *assets_) {
        return *this;
    }
    Snapshot next = *this;
    next.memo_ = std::make_shared<Memo>();
    next.assets_ = std::make_shared<const Assets>(std::move(assets));
    auto fish = kinds_[index_of(Fish::kind())]->records();
    for (auto& record : fish) {
        dress(record, *next.assets_);
    }
    next.kinds_[index_of(Fish::kind())] = std::make_shared<const RecordSet>(std::move(fish));
    return next;
}

Snapshot Snapshot::with(const Edit& edit) const {
    Snapshot next = *this;
    next.memo_ = std::make_shared<Memo>();
    bool reshapes = false;
    for (const auto* kind : all_kinds()) {
        const auto gone = side_of(edit, *kind, &Change::before);
        auto added = side_of(edit, *kind, &Change::after);
        if (gone.empty() && added.empty()) {
            continue;
        }
        reshapes = reshapes || shapes_tables(*kind);
        for (auto& record : added) {
            read_under(record, table(*kind));
            dress(record, *assets_);
        }
        Records kept;
        std::ranges::set_difference(records(*kind), gone, std::back_inserter(kept), by_id);
        Records merged;
        std::set_union(added.begin(), added.end(), std::move_iterator(kept.begin()),
                       std::move_iterator(kept.end()), std::back_inserter(merged), by_id);
        next.kinds_[index_of(*kind)] = std::make_shared<const RecordSet>(std::move(merged));
        next.original_ = nullptr;
    }
    if (reshapes) {
        next.follow_tables();
    }
    return next;
}

Snapshot Snapshot::shown_with(const Edit& edit) const {
    auto shown = with(edit);
    shown.original_ = std::make_shared<const Kinds>(moment());
    return shown;
}

Snapshot Snapshot::without_drafts() const {
    Edit edit;
    for (const auto* kind : all_kinds()) {
        for (const auto& record : records(*kind)) {
            if (record->is_draft() || kind->recorded) {
                edit.changes.push_back({record, nullptr});
            } else if (kind->translates) {
                edit.changes.push_back({record, without_texts_of_drafts(record, *this)});
            }
        }
    }
    return with(edit);
}

Edit Snapshot::edit_towards(const Snapshot& target) const {
    Edit edit;
    any_difference(target, [&edit](const RecordPtr& before, const RecordPtr& after) {
        edit.add(before, after);
        return false;
    });
    return edit;
}

bool Snapshot::any_difference(const Snapshot& target,
                              const std::function<bool(const RecordPtr&, const RecordPtr&)>& counts) const {
    for (const auto* kind : all_kinds()) {
        auto from = records(*kind);
        auto to = target.records(*kind);
        while (from.data() != to.data() && (!from.empty() || !to.empty())) {
            const auto [before, after] = take_pair(from, to);
            if (before != after && counts(before, after)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace creel
