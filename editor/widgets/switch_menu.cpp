#include "editor/widgets/switch_menu.h"

#include "content/model/edit/acting_edits.h"
#include "runtime/language/text.h"

#include <QMenu>

namespace creel {

void offer_switches(QWidget* anchor, Document& document, const RecordKey& owner) {
    auto* menu = new QMenu(anchor->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto ready : all_ready_switches) {
        menu->addAction(translated(ready_switch_name(ready)), &document, [&document, owner, ready] {
            const auto record = document.content().find(owner);
            const auto list = switches_path(*owner.kind);
            if (record) {
                document.apply(add_switch(document.content(), owner, ready));
                document.go_to(owner, list / item_count(*record, list));
            }
        });
    }
    menu->popup(anchor->mapToGlobal(anchor->rect().bottomLeft()));
}

} // namespace creel
