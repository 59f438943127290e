#include "editor/document/edit_command.h"

#include "runtime/language/text.h"

namespace creel {

EditCommand::EditCommand(Edit edit, Gesture gesture, std::function<void(const Edit&)> apply)
    : edit_(std::move(edit)), gesture_(gesture), apply_(std::move(apply)) {
    // After the newline comes the text for menus, where a lone & would mark a shortcut.
    const auto label = translated(edit_.label).simplified();
    setText(label + '\n' + QString(label).replace('&', "&&"));
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto* next = dynamic_cast<const EditCommand*>(other);
    if (next == nullptr || next->gesture_ != gesture_) {
        return false;
    }
    edit_ = edit_.followed_by(next->edit_);
    setObsolete(edit_.empty());
    return true;
}

} // namespace creel
