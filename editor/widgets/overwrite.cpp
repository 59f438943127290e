#include "editor/widgets/overwrite.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

namespace creel {

bool may_overwrite(QWidget* parent, const Failure& failure) {
    QMessageBox box(parent);
    box.setObjectName("overwrite_question");
    prepare_message(box, QMessageBox::Warning, translated(phrase("Replace the file?")),
                    translated(failure.message));
    const auto* replace = box.addButton(translated(phrase("&Replace")), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == replace;
}

} // namespace creel
