#include "editor/window/command_palette.h"

#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"

#include <QAction>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

#include <algorithm>

namespace creel {
namespace {

void collect_commands(const QList<QAction*>& actions, const QString& menu,
                      std::vector<SearchList::Entry>& entries) {
    for (auto* action : actions) {
        // The icon text is the entry's words without its shortcut marks.
        const auto text =
            menu.isEmpty() ? action->iconText() : QStringLiteral("%1: %2").arg(menu, action->iconText());
        if (action->isSeparator() || !action->isEnabled()) {
            continue;
        }
        if (const auto* submenu = action->menu()) {
            collect_commands(submenu->actions(), action->iconText(), entries);
        } else {
            entries.push_back({action->icon(), text, action->shortcut().toString(QKeySequence::NativeText),
                               [action] { action->trigger(); }});
        }
    }
}

} // namespace

void open_command_palette(QMainWindow& window, Document& document) {
    std::vector<SearchList::Entry> commands;
    collect_commands(window.menuBar()->actions(), {}, commands);
    const auto records = document.is_open() ? document.content().all_records() : std::vector<RecordPtr>();
    const auto search = [commands, records, &document](const QString& query) {
        auto entries =
            search_records(records, query, [&document](const RecordKey& key) { document.go_to(key); });
        std::ranges::copy_if(commands, std::back_inserter(entries),
                             [&query](const SearchList::Entry& entry) { return matches(query, entry.text); });
        return entries;
    };
    const QSize size(520, 380);
    (new SearchList(QCoreApplication::translate("CommandPalette", "Find a record or a command"), search,
                    &window))
        ->pop_up(window.mapToGlobal(QPoint((window.width() - size.width()) / 2, 70)), size);
}

} // namespace creel
