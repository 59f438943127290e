#pragma once

#include "content/model/asset.h"
#include "content/model/edit/edit.h"

namespace creel {

class RecordSet;

/// All of a project's content at one moment. It never changes, is cheap to copy, and is safe to share between
/// threads.
class Snapshot {
public:
    /// An empty sandbox.
    Snapshot() : Snapshot(std::vector<RecordPtr>{}) {}
    /// The keys must be distinct. Without a project record, it has a default one.
    explicit Snapshot(std::vector<RecordPtr> records);

    /// Sorted by id.
    std::span<const RecordPtr> records(const Kind& kind) const;
    /// Those of them with a reference to this id, in whichever kind.
    std::span<const RecordPtr> records_naming(const Kind& kind, std::string_view id) const;
    /// Every record, by kind and then by id.
    std::vector<RecordPtr> all_records() const;
    const RecordPtr& project() const;

    /// The kind's table with what this project adds. Every record here has been read with it.
    const Table& table(const Kind& kind) const;

    /// Null if there is none.
    RecordPtr find(const Kind& kind, std::string_view id) const;
    RecordPtr find(const RecordKey& key) const {
        return key.kind != nullptr ? find(*key.kind, key.id) : nullptr;
    }

    /// Every asset under `assets/`, used or not. They are no records: edits and undo leave them alone.
    const Assets& assets() const { return *assets_; }
    /// Each fish's `look.asset` follows, here and after every edit.
    Snapshot with_assets(Assets assets) const;

    Snapshot with(const Edit& edit) const;
    /// For an edit that changes only how records are shown: the result `is` this moment still.
    Snapshot shown_with(const Edit& edit) const;
    /// What a pack holds: no playtests either, and no translations of drafts.
    Snapshot without_drafts() const;
    /// The edit that turns this snapshot into `target`.
    Edit edit_towards(const Snapshot& target) const;
    /// Pairs records by key, with null for a side that has none, and stops at the first pair that `counts`.
    /// It passes over a record that both share.
    bool any_difference(const Snapshot& target,
                        const std::function<bool(const RecordPtr&, const RecordPtr&)>& counts) const;

    /// `Derived(*this)`, made once for this snapshot and its copies, and kept as long as they are. It must
    /// not hold a snapshot.
    template <class Derived>
    const Derived& derived() const {
        const auto make = [](const Snapshot& content) -> std::shared_ptr<const void> {
            return std::make_shared<const Derived>(content);
        };
        return *static_cast<const Derived*>(recall(make));
    }

    /// Whether both are the same moment, not merely alike.
    bool is(const Snapshot& other) const { return moment() == other.moment() && assets_ == other.assets_; }

private:
    using Kinds = std::vector<std::shared_ptr<const RecordSet>>;

    using Maker = std::shared_ptr<const void> (*)(const Snapshot&);
    struct Memo;

    const void* recall(Maker make) const;
    void follow_tables();
    const Kinds& moment() const { return original_ ? *original_ : kinds_; }

    Kinds kinds_;
    /// By kind, as the records are.
    std::shared_ptr<const std::vector<const Table*>> tables_;
    /// Null unless it came from `shown_with`.
    std::shared_ptr<const Kinds> original_;
    std::shared_ptr<const Assets> assets_;
    std::shared_ptr<Memo> memo_;
};

} // namespace creel
