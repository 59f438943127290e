#include "editor/window/command_palette.h"

#include "content/exchange/records/query.h"
#include "content/model/kinds/project.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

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

void select_all_of(Document& document, std::span<const RecordPtr> records) {
    std::vector<RecordKey> keys;
    for (const auto& record : records) {
        if (!record->kind().single) {
            keys.push_back(record->key());
        }
    }
    if (!keys.empty()) {
        document.select(Selection::of(keys));
    }
}

void add_saved_queries(Document& document, const QString& typed, std::vector<SearchList::Entry>& entries) {
    for (const auto& [id, query] : document.content().project()->as<Project>().queries) {
        if (const auto name = '@' + to_qt(id); name != typed && matches(typed, name)) {
            entries.push_back(
                {icon("bookmark"), name, to_qt(query).left(40), [&document, name] {
                     const auto saved = Query::parse(document.content(), name, nullptr);
                     select_all_of(document, saved ? saved->matches_among(document.content().all_records())
                                                   : std::vector<RecordPtr>());
                 }});
        }
    }
}

} // namespace

void open_command_palette(QMainWindow& window, Document& document) {
    std::vector<SearchList::Entry> commands;
    collect_commands(window.menuBar()->actions(), {}, commands);
    const auto records = document.is_open() ? document.content().all_records() : std::vector<RecordPtr>();
    const auto search = [commands, records, &document](const QString& typed) {
        const auto query = Query::parse(document.content(), typed, nullptr);
        const auto found = query ? query->matches_among(records) : std::vector<RecordPtr>();
        auto entries =
            record_entries(found, typed, [&document](const RecordKey& key) { document.go_to(key); });
        std::ranges::copy_if(commands, std::back_inserter(entries),
                             [&typed](const SearchList::Entry& entry) { return matches(typed, entry.text); });
        if (found.size() > 1 && found.size() < records.size()) {
            entries.insert(entries.begin() + 1,
                           {icon("files"),
                            translated(phrase("Select the %1 (record|records) found"), found.size()),
                            {},
                            [&document, found] { select_all_of(document, found); }});
        }
        add_saved_queries(document, typed, entries);
        if (!query && entries.empty()) {
            entries.push_back({severity_icon(Severity::warning), translated(query.error())});
        }
        return entries;
    };
    const QSize size(520, 380);
    (new SearchList(QCoreApplication::translate("CommandPalette",
                                                "Find a record or a command, or type a query such as tier=2"),
                    search, &window))
        ->pop_up(window.mapToGlobal(QPoint((window.width() - size.width()) / 2, 70)), size);
}

} // namespace creel
