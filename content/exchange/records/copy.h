#pragma once

#include "content/exchange/records/clipping.h"

namespace creel {

/// What to do with a record whose id the project has already.
enum class OnClash : std::uint8_t { keep, rename, overwrite };

/// Puts a clipping into a project.
class RecordCopier {
public:
    enum class State : std::uint8_t { fresh, same, clash };

    struct Item {
        RecordPtr record;
        State state = State::fresh;
    };

    using Choices = std::map<RecordKey, OnClash>;

    struct Copy {
        Edit edit;
        /// To be written first. None of their files is there yet, unless with the same bytes.
        Assets assets;
        /// For each record that is written, its key in the clipping and in the project.
        std::map<RecordKey, RecordKey> keys;
    };

    RecordCopier(Clipping clipping, Snapshot project);

    /// Those that the copy needs with these choices, the chosen ones first. It needs nothing that only a
    /// record uses which the project has, and keeps.
    std::vector<Item> items(const Choices& choices = {}) const;
    Choices choices_for_all(OnClash choice) const;
    /// A record that is the same here and there gets a new id too, if it uses one that does.
    Choices with_users_renamed(Choices choices) const;
    /// A record that the project has is kept, unless a choice says otherwise.
    Copy copy(const Choices& choices) const;

private:
    State state_of(const Record& record) const;
    bool is_kept(const Record& record, const Choices& choices) const;
    void move_clashing_assets();
    RecordPtr fitted(const Record& record, const std::map<RecordKey, RecordKey>& keys) const;
    Edit with_declarations_and_texts(Edit edit, const std::map<RecordKey, RecordKey>& keys) const;

    Clipping clipping_;
    Snapshot project_;
};

} // namespace creel
