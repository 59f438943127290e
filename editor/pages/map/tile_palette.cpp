#include "editor/pages/map/tile_palette.h"

#include "content/model/kinds/tile.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

#include <algorithm>

namespace creel {

TilePalette::TilePalette(Document& document, MapCanvas& canvas)
    : document_(document), canvas_(canvas), list_(new QListWidget) {
    list_->setObjectName("palette");
    list_->setAccessibleName(tr("Tiles"));
    list_->setIconSize({22, 22});
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(50);

    auto* edit = local_action(list_, "pencil", tr("Edit this tile"), Qt::Key_F2, [this] {
        if (list_->currentRow() >= 0) {
            document_.go_to(tiles_.at(static_cast<std::size_t>(list_->currentRow()))->key(), {"drain"});
        }
    });
    auto* add = local_action(list_, "plus-lg", tr("New Tile…"), Qt::Key_Insert, [this] {
        ask_to_add(this, document_, Tile::kind());
        choose(static_cast<int>(std::ranges::find(tiles_, document_.selected_record()) - tiles_.begin()));
    });
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(heading_row(tr("Tiles"), {edit, add}));
    column->addWidget(list_);

    connect(list_, &QListWidget::currentRowChanged, this, &TilePalette::choose);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& row) { choose(row.row()); });
    connect(list_, &QListWidget::doubleClicked, edit, &QAction::trigger);
    connect(&canvas, &MapCanvas::choice_changed, this, &TilePalette::follow_stamp);
}

void TilePalette::refresh() {
    const auto tiles = document_.content().records(Tile::kind());
    if (std::ranges::equal(tiles, tiles_)) {
        return;
    }
    tiles_.assign(tiles.begin(), tiles.end());
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const auto& tile : tiles_) {
            (new QListWidgetItem(record_icon(*tile), to_qt(tile->name()), list_))
                ->setToolTip(plain_tooltip(to_qt(tile->name()) + '\n' + tile_figures(*tile)));
        }
    }
    const auto& legend = canvas_.stamp().legend();
    const auto is_gone = [this](const auto& entry) {
        return !document_.content().find(Tile::kind(), entry.second);
    };
    if (legend.empty() || std::ranges::any_of(legend, is_gone)) {
        // A tile that was renamed stays on the brush.
        const auto before = legend.empty() ? std::string() : legend.begin()->second;
        const auto renamed = std::ranges::find_if(tiles_, [&before](const RecordPtr& tile) {
            return std::ranges::count(tile->common().former_ids, before) > 0;
        });
        canvas_.set_stamp({});
        choose(renamed == tiles_.end() ? 0 : static_cast<int>(renamed - tiles_.begin()));
    }
    follow_stamp();
}

void TilePalette::choose(int row) {
    if (row >= 0 && row < std::ssize(tiles_)) {
        canvas_.set_stamp(Grid().resized(1, 1, {}, tiles_[static_cast<std::size_t>(row)]->id()));
    }
}

void TilePalette::follow_stamp() {
    const auto& stamp = canvas_.stamp();
    const auto found =
        stamp.symbols().size() == 1 ? std::ranges::find(tiles_, stamp.tile({}), &Record::id) : tiles_.end();
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(found == tiles_.end() ? -1 : static_cast<int>(found - tiles_.begin()));
}

QString tile_figures(const Record& tile) {
    const auto& figures = tile.as<Tile>();
    QStringList parts{!figures.passable ? TilePalette::tr("impassable")
                      : figures.snag > 0
                          ? TilePalette::tr("drain %1, snag %2").arg(figures.drain).arg(figures.snag)
                          : TilePalette::tr("drain %1").arg(figures.drain)};
    if (figures.flow != Flow::none) {
        parts << TilePalette::tr("flows");
    }
    if (!figures.becomes.empty()) {
        parts << TilePalette::tr("wears");
    }
    return parts.join(", ");
}

} // namespace creel
