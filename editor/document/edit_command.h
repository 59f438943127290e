#pragma once

#include "content/model/edit/edit.h"

#include <QUndoCommand>

namespace creel {

/// Edits made under one gesture, such as a drag or a spell of typing, become one undo step.
enum class Gesture : std::uint32_t { none = 0 }; // NOLINT(performance-enum-size): a counter.

/// The editor's only undo command.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Edit edit, Gesture gesture, std::function<void(const Edit&)> apply);

    void redo() override { apply_(edit_); }
    void undo() override { apply_(edit_.reversed()); }
    int id() const override { return gesture_ == Gesture::none ? -1 : 1; }
    /// A gesture that ends where it began leaves no step.
    bool mergeWith(const QUndoCommand* other) override;

private:
    Edit edit_;
    Gesture gesture_;
    std::function<void(const Edit&)> apply_;
};

} // namespace creel
