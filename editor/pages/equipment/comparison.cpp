#include "editor/pages/equipment/comparison.h"

#include "content/model/kinds/gear.h"
#include "content/model/schema/encode.h"
#include "editor/document/field_text.h"
#include "editor/widgets/gear_button.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/odds/total_cost.h"
#include "runtime/core/tackle.h"
#include "runtime/language/text.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace creel {
namespace {

/// As the core adds them up, by the key of each effect.
Value summed_effects(const Snapshot& content, const std::vector<std::string>& gear) {
    const auto tackle = Tackle::of(content, {.gear = gear});
    auto sum = tackle.effects;
    for (const auto& field : Effects::table().fields) {
        if (field.shape != Shape::scaled) {
            continue;
        }
        std::int64_t total = 0;
        for (const auto& piece : tackle.pieces) {
            auto own = *piece.effects;
            total += field.member(Slot::of(own))
                         .as<Scaled>()
                         .at(tackle.level, field.key == "luck" ? 0 : tackle.luck);
        }
        field.member(Slot::of(sum)).as<Scaled>() = {Decimal::whole(total)};
    }
    return encode(Effects::table(), Slot::of(sum));
}

QString difference(const Value& first, const Value& second) {
    const auto from = first.decimal();
    const auto to = second.decimal();
    if (first == second || !from || !to) {
        return first == second ? "=" : "≠";
    }
    return (*to > *from ? "+" : "") + localised({to->thousandths - from->thousandths});
}

} // namespace

Comparison::Comparison(Document& document) : document_(document), table_(new QTreeWidget) {
    auto* row = tight(new QHBoxLayout, 6, {6, 4, 6, 0});
    for (std::size_t side = 0; side < buttons_.size(); ++side) {
        buttons_.at(side) = new GearButton(document, [this, side](const std::vector<std::string>& gear) {
            loadouts_.at(side) = gear;
            refresh();
        });
        row->addWidget(new QLabel(side == 0 ? tr("A") : tr("B")));
        row->addWidget(buttons_.at(side), 1);
    }
    table_->setObjectName("comparison");
    table_->setAccessibleName(tr("The two loadouts"));
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->setHeaderLabels({tr("At level 1"), tr("A"), tr("B"), tr("B against A")});
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->header()->setStretchLastSection(false);
    for (const int column : {0, 3}) {
        table_->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    auto* column = tight(new QVBoxLayout(this), 4);
    column->addLayout(row);
    column->addWidget(table_);
}

void Comparison::carry(std::size_t side, const RecordPtr& piece) {
    auto& gear = loadouts_.at(side);
    std::erase(gear, piece->id());
    gear = with_piece(document_.content(), gear, *piece);
    refresh();
}

void Comparison::refresh() {
    const auto& content = document_.content();
    for (std::size_t side = 0; side < buttons_.size(); ++side) {
        std::erase_if(loadouts_.at(side),
                      [&content](const std::string& id) { return !content.find(Gear::kind(), id); });
        buttons_.at(side)->show_gear(loadouts_.at(side));
    }
    table_->clear();
    const auto add_rows = [&](const Table& table, const Value& first, const Value& second,
                              const QString& label) {
        for (const auto& field : table.fields) {
            const auto& ours = *first.find(field.key);
            const auto& theirs = *second.find(field.key);
            if (const auto& nothing = *table.defaults.find(field.key); ours != nothing || theirs != nothing) {
                auto* item = new QTreeWidgetItem(
                    table_, {label.arg(translated(field.label)), field_text(content, field, ours),
                             field_text(content, field, theirs), difference(ours, theirs)});
                item->setToolTip(1, plain_tooltip(item->text(1)));
                item->setToolTip(2, plain_tooltip(item->text(2)));
            }
        }
    };
    const auto cost_of = [&content](const std::vector<std::string>& gear) {
        auto cost = total_cost(content, gear);
        return encode(Cost::table(), Slot::of(cost));
    };
    add_rows(Cost::table(), cost_of(loadouts_[0]), cost_of(loadouts_[1]), tr("%1, from the start"));
    add_rows(Effects::table(), summed_effects(content, loadouts_[0]), summed_effects(content, loadouts_[1]),
             "%1");
    if (table_->topLevelItemCount() == 0) {
        (new QTreeWidgetItem(table_,
                             {tr("Pick gear for A and B above, or select a piece and press A or B.")}))
            ->setFirstColumnSpanned(true);
    }
}

} // namespace creel
