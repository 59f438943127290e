#include "editor/pages/equipment/equipment_page.h"

#include "content/model/kinds/gear.h"
#include "editor/pages/diagram/diagram_view.h"
#include "editor/pages/equipment/comparison.h"
#include "editor/pages/equipment/gear_diagram.h"
#include "editor/pages/equipment/piece_effects.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace creel {

EquipmentPage::EquipmentPage(Document& document)
    : document_(document), view_(new DiagramView(document)), comparison_(new Comparison(document)),
      effects_(new PieceEffects(document)), note_(muted_label()), states_(new QStackedWidget) {
    setObjectName("equipment_page");
    setFocusProxy(view_);
    view_->setAccessibleName(tr("The tree of gear"));
    note_->setObjectName("note");
    note_->setContentsMargins(8, 3, 8, 3);
    auto* workspace = new QSplitter(Qt::Vertical);
    workspace->addWidget(view_);
    workspace->addWidget(comparison_);
    workspace->addWidget(effects_);
    workspace->setChildrenCollapsible(false);
    workspace->setSizes({700, 400, 250});
    comparison_->hide();
    effects_->hide();
    auto* start = new QPushButton(icon("plus-lg"), tr("New Gear…"));
    connect(start, &QPushButton::clicked, this, [this] { ask_to_add(this, document_, Gear::kind()); });
    states_->addWidget(workspace);
    states_->addWidget(empty_state(
        muted_label(tr(
            "Gear is laid out here by slot and tier. A piece is sold only to an angler who owns its parent.")),
        start));
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(states_, 1);
    column->addWidget(note_);

    connect(&document, &Document::content_changed, this, &EquipmentPage::refresh);
    connect(&document, &Document::findings_changed, this, &EquipmentPage::refresh);
    connect(&document, &Document::selection_changed, this, &EquipmentPage::follow_selection);
    connect(view_, &DiagramView::dropped, this, &EquipmentPage::drop);
}

bool EquipmentPage::suits(const Selection& selection) const {
    return selection.record.kind == &Gear::kind() && !selection.record.id.empty();
}

bool EquipmentPage::keeps(const Selection& selection) const {
    return suits(selection) ||
           (selection.record.kind == &Gear::kind() && document_.content().records(Gear::kind()).empty());
}

Selection EquipmentPage::home() const {
    const auto diagram = gear_diagram(document_.content(), fontMetrics());
    return {.record = diagram.nodes.empty() ? RecordKey{&Gear::kind(), {}} : diagram.nodes.front().key};
}

void EquipmentPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    refresh();
}

QLayout* EquipmentPage::make_tool_row() {
    auto* parent = local_action(this, "diagram-3", tr("Parent…"), Qt::Key_P, [this] {
        const auto child = piece();
        pick_record(
            findChild<QWidget*>("parent"), document_, Gear::kind(), {&child->id(), 1},
            [this, child](const RecordKey& key) { set_parent(child->key(), key.id); },
            Offer::records_or_none);
    });
    compare_ = local_action(this, "layout-split", tr("Compare loadouts"), {}, [] {});
    compare_->setCheckable(true);
    connect(compare_, &QAction::toggled, comparison_, &QWidget::setVisible);
    auto* rates = local_action(this, "bar-chart-line", tr("Win rates"), Qt::Key_W, [] {});
    rates->setCheckable(true);
    connect(rates, &QAction::toggled, this, [this](bool shown) {
        effects_->setVisible(shown);
        follow_selection();
    });
    piece_actions_ = {parent};
    for (const std::size_t side : {0U, 1U}) {
        piece_actions_ << local_action(view_, "plus-lg",
                                       side == 0 ? tr("Put in loadout A") : tr("Put in loadout B"),
                                       side == 0 ? Qt::Key_A : Qt::Key_B, [this, side] {
                                           compare_->setChecked(true);
                                           comparison_->carry(side, piece());
                                       });
    }
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* row = tight(new QHBoxLayout, 2, {6, 4, 6, 4});
    auto* parent_button = action_button(parent);
    parent_button->setObjectName("parent");
    row->addWidget(parent_button);
    row->addWidget(action_button(compare_));
    row->addWidget(action_button(rates));
    row->addStretch();
    row->addWidget(action_button(local_action(this, "plus-lg", tr("New Gear…"), {},
                                              [this] { ask_to_add(this, document_, Gear::kind()); })));
    return row;
}

RecordPtr EquipmentPage::piece() const {
    const auto record = suits(document_.selection()) ? document_.selected_record() : nullptr;
    return record && !record->is_broken() ? record : nullptr;
}

void EquipmentPage::refresh() {
    if (!isVisible()) {
        return;
    }
    states_->setCurrentIndex(document_.content().records(Gear::kind()).empty() ? 1 : 0);
    note_->setVisible(states_->currentIndex() == 0);
    view_->show_diagram(gear_diagram(document_.content(), fontMetrics()));
    comparison_->refresh();
    follow_selection();
}

void EquipmentPage::follow_selection() {
    effects_->show_piece(effects_->isVisible() ? piece() : nullptr);
    for (auto* action : piece_actions_) {
        action->setEnabled(piece() != nullptr);
    }
    note_->setText(tr(
        "Drag a piece onto its new parent, or into another tier. ★ is the perfect catches that master it."));
}

void EquipmentPage::drop(const RecordKey& key, QPointF at, const RecordKey& onto) {
    if (onto.kind != nullptr) {
        set_parent(key, onto.id);
    } else {
        document_.apply({key, {"tier"}, tier_at(document_.content(), fontMetrics(), at)});
    }
}

void EquipmentPage::set_parent(const RecordKey& key, const std::string& parent) {
    const auto& content = document_.content();
    if (std::ranges::count(lineage(content, content.find(Gear::kind(), parent)), key.id, &Record::id) > 0) {
        note_->setText(
            tr("%1 descends from %2, and so cannot be its parent.")
                .arg(shown_name(content, Gear::kind(), parent), shown_name(content, Gear::kind(), key.id)));
        return;
    }
    document_.apply({key, {"parent"}, parent});
}

} // namespace creel
