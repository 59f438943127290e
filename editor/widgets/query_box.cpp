#include "editor/widgets/query_box.h"

#include "content/exchange/records/query.h"
#include "content/model/id.h"
#include "content/model/kinds/project.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QInputDialog>
#include <QMenu>

namespace creel {

QueryBox::QueryBox(Document& document, const QString& placeholder) : document_(document) {
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    setClearButtonEnabled(true);
    setToolTip(tr(
        "Type a name, or a query such as tier=2, tile.stamina>20, tag:sea or in:heron_bend. F1 explains them."));
    auto* saved =
        local_action(this, "bookmark", tr("Saved queries"), Qt::ALT | Qt::Key_Down, [this] { show_menu(); });
    removeAction(saved);
    addAction(saved, QLineEdit::LeadingPosition);
}

void QueryBox::show_menu() {
    QMenu menu;
    menu.setToolTipsVisible(true);
    QMenu forget(tr("&Remove a saved query"));
    for (const auto& [id, query] : document_.content().project()->as<Project>().queries) {
        const auto name = '@' + to_qt(id);
        menu.addAction(icon("search"), QString(name).replace('&', "&&"), this,
                       [this, name] { setText(name); })
            ->setToolTip(plain_tooltip(to_qt(query)));
        forget.addAction(QString(name).replace('&', "&&"), this, [this, unwanted = id] {
            document_.apply(save_query(document_.content(), unwanted, {}));
        });
    }
    menu.addSeparator();
    menu.addAction(icon("bookmark"), tr("&Save this query…"), this, &QueryBox::ask_to_save)
        ->setEnabled(!text().trimmed().isEmpty() && Query::parse(document_.content(), text(), nullptr));
    menu.addMenu(&forget)->setEnabled(!forget.isEmpty());
    menu.exec(mapToGlobal(QPoint(0, height())));
}

void QueryBox::ask_to_save() {
    const auto name = QInputDialog::getText(this, tr("Save this query"), tr("A name for it:")).trimmed();
    if (name.isEmpty()) {
        return;
    }
    const auto& queries = document_.content().project()->as<Project>().queries;
    const auto wanted = id_from_name(name.toStdString(), "query");
    auto id = wanted;
    for (int number = 2; std::ranges::count(queries, id, &SavedQuery::id) > 0; ++number) {
        id = wanted + '_' + std::to_string(number);
    }
    document_.apply(save_query(document_.content(), id, text().trimmed().toStdString()));
    setText('@' + to_qt(id));
}

} // namespace creel
