#include "editor/panels/project_tree.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTreeView>

namespace creel {

ProjectTree::ProjectTree(Document& document)
    : document_(document), model_(new TreeModel(document, this)), view_(new QTreeView) {
    setObjectName("project_tree");
    auto* search = search_box(tr("Search"));
    view_->setModel(model_);
    view_->setAccessibleName(tr("Project"));
    view_->setHeaderHidden(true);
    view_->setUniformRowHeights(true);
    view_->setIndentation(11);
    view_->setIconSize({24, 16});
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->header()->setStretchLastSection(false);
    view_->header()->setMinimumSectionSize(0);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view_->header()->resizeSection(1, fontMetrics().horizontalAdvance("888") + 6);
    setFocusProxy(view_);
    auto* column = tight(new QVBoxLayout(this), 4, {4, 2, 0, 4});
    column->addWidget(search);
    column->addWidget(view_);

    const auto on_record = record_actions(view_, document);
    on_record.front()->setShortcut(Qt::Key_F2);
    on_record.back()->setShortcut(QKeySequence::Delete);

    connect(search, &QLineEdit::textChanged, model_, &TreeModel::set_filter);
    connect(view_, &QWidget::customContextMenuRequested, this, &ProjectTree::show_menu);
    // Not the current row: a view picks one by itself when it gains the focus.
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!is_following_ && !rows.isEmpty()) {
                    document_.select({.record = model_->key(rows.front().topLeft())});
                }
            });
    connect(model_, &TreeModel::modelReset, this, [this] {
        view_->expandAll();
        follow_selection();
    });
    connect(&document, &Document::selection_changed, this, &ProjectTree::follow_selection);
    for (const auto signal :
         {&Document::content_changed, &Document::findings_changed, &Document::folder_changed}) {
        connect(&document, signal, view_->viewport(), qOverload<>(&QWidget::update));
    }
}

void ProjectTree::follow_selection() {
    const QScopedValueRollback following(is_following_, true);
    view_->setCurrentIndex(model_->row_of(document_.selection().record));
}

void ProjectTree::show_menu(const QPoint& at) {
    const auto key = model_->key(view_->indexAt(at));
    if (key.kind == nullptr || key.kind->single) {
        return;
    }
    QMenu menu;
    menu.addAction(icon("plus-lg"), tr("New %1…").arg(translated(key.kind->one)), this,
                   [this, &key] { ask_to_add(this, document_, *key.kind); });
    if (!key.id.empty()) {
        menu.addActions(view_->actions());
    }
    menu.exec(view_->viewport()->mapToGlobal(at));
}

} // namespace creel
