#include "editor/pages/map/map_page.h"

#include "content/model/edit/map_edits.h"
#include "content/model/edit/recipes.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tile.h"
#include "editor/pages/boss/verdict_banner.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/pages/map/map_tools.h"
#include "editor/pages/map/marker_list.h"
#include "editor/pages/map/path_overlay.h"
#include "editor/pages/map/resize_dialog.h"
#include "editor/pages/map/switch_list.h"
#include "editor/pages/map/tile_palette.h"
#include "editor/pages/map/traffic_overlay.h"
#include "editor/pages/map/what_if_overlay.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/line_label.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace creel {
namespace {

bool belongs_on_a_map(const RecordPtr& record) {
    const auto& spot = record->as<Spot>();
    return spot.map || spot.landing == Landing::tile;
}

} // namespace

MapPage::MapPage(Document& document)
    : document_(document), canvas_(new MapCanvas(document)), tools_(new MapTools(*canvas_, *this)),
      palette_(new TilePalette(document, *canvas_)), path_(new PathOverlay(document, *canvas_)),
      traffic_(new TrafficOverlay(document, *canvas_)), what_if_(new WhatIfOverlay(document, *canvas_)),
      switches_(new SwitchList(document, *canvas_)),
      owners_(new RecordBox(tr("Map of"), tr("No spots"),
                            [this](const RecordKey& key) { document_.select({.record = picked_ = key}); })),
      verdict_(new VerdictBanner(document)), states_(new QStackedWidget), place_(new LineLabel),
      advice_(new LineLabel), empty_hint_(muted_label()), start_(new QPushButton(icon("plus-lg"), {})) {
    setObjectName("map_page");
    setFocusProxy(canvas_);
    place_->setForegroundRole(QPalette::WindowText);
    states_->addWidget(make_workspace());
    states_->addWidget(make_empty_state());
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(make_sharing_bar());
    column->addWidget(states_, 1);
    column->addWidget(verdict_);

    connect(&document, &Document::content_changed, this, &MapPage::refresh);
    connect(&document, &Document::selection_changed, this, [this] {
        refresh();
        if (isVisible()) {
            path_->prefer(document_.selection().record);
        }
    });
    connect(&document, &Document::findings_changed, this, &MapPage::show_faults);
    connect(what_if_, &WhatIfOverlay::found, this, &MapPage::show_status);
    connect(canvas_, &MapCanvas::pointer_moved, this, &MapPage::show_status);
    connect(canvas_, &MapCanvas::choice_changed, this, &MapPage::show_status);
}

bool MapPage::suits(const Selection& selection) const {
    const auto record = document_.content().find(selection.record);
    return record && &record->kind() == &Spot::kind() && belongs_on_a_map(record);
}

bool MapPage::keeps(const Selection& selection) const {
    const auto& [kind, id] = selection.record;
    const auto spot = document_.spot();
    if (kind == &Spot::kind()) {
        return !spot || suits(selection) || selection.record == picked_;
    }
    if (id.empty() || !spot || !(document_.boss() || belongs_on_a_map(spot))) {
        return false;
    }
    return kind == &Tile::kind() || kind == &Boss::kind() ||
           (kind == &Fish::kind() && (document_.boss() || spot->as<Spot>().lists(id)));
}

Selection MapPage::home() const {
    if (const auto boss = document_.boss()) {
        return {.record = boss->key()};
    }
    const auto spots = document_.content().records(Spot::kind());
    const auto first = std::ranges::find_if(spots, belongs_on_a_map);
    const auto spot = first == spots.end() || belongs_on_a_map(document_.spot()) ? document_.spot() : *first;
    return {.record = spot ? spot->key() : RecordKey{&Spot::kind(), {}}};
}

bool MapPage::point_at_selected_field() {
    const auto& selection = document_.selection();
    if (!alone_edits(selection)) {
        return false;
    }
    const auto& markers = canvas_->scene().markers;
    if (const auto marker = std::ranges::find(markers, selection.field, &Marker::field);
        marker != markers.end()) {
        const auto index = static_cast<std::size_t>(marker - markers.begin());
        canvas_->set_tool(Tool::mover);
        canvas_->select_marker(index);
    }
    if (selection.cell) {
        canvas_->point_at(*selection.cell);
    }
    canvas_->setFocus();
    return true;
}

void MapPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    refresh();
    path_->prefer(document_.selection().record);
}

QLayout* MapPage::make_tool_row() {
    resize_ = local_action(this, "aspect-ratio", tr("Resize…"), {},
                           [this] { ask_to_resize(this, document_, owner()); });
    auto* add = local_action(this, "plus-lg", tr("New Spot…"), {}, [this] { add_spot(); });
    resize_->setObjectName("resize");
    add->setObjectName("new_spot");

    auto* row = tight(new QHBoxLayout, 6, {6, 4, 6, 4});
    row->addWidget(owners_);
    row->addWidget(action_button(resize_));
    for (const auto& [text, shows] :
         {std::pair{tr("Drain"), &MapScene::shows_drain}, {tr("Snag"), &MapScene::shows_snag}}) {
        auto* box = new QCheckBox(text);
        box->setObjectName(shows == &MapScene::shows_drain ? "drain_overlay" : "snag_overlay");
        box->setToolTip(tr("Show this figure on every cell."));
        box->setChecked(canvas_->scene().*shows);
        connect(box, &QCheckBox::toggled, this, [this, overlay = shows](bool shown) {
            canvas_->change_scene([&](MapScene& scene) { scene.*overlay = shown; });
        });
        row->addWidget(box);
    }
    row->addWidget(traffic_);
    row->addWidget(path_);
    row->addStretch();
    row->addWidget(action_button(add));
    return row;
}

QWidget* MapPage::make_workspace() {
    auto* lists = new QWidget;

    auto* side = tight(new QVBoxLayout(lists), 2, {4, 0, 2, 0});
    side->addWidget(palette_, 7);
    side->addWidget(what_if_);
    side->addWidget(new MarkerList(document_, *canvas_, *this), 4);
    side->addWidget(switches_);
    lists->setFixedWidth(std::max(fontMetrics().horizontalAdvance('n') * 21, side->minimumSize().width()));

    auto* row = tight(new QHBoxLayout);
    row->addWidget(tools_);
    row->addWidget(canvas_, 1);
    row->addWidget(lists);

    auto* status = tight(new QHBoxLayout, 12, {8, 3, 8, 3});
    place_->setObjectName("place");
    advice_->setAlignment(Qt::AlignRight);
    for (auto* label : {place_, advice_}) {

        status->addWidget(label, 1);
    }

    auto* workspace = new QWidget;
    auto* column = tight(new QVBoxLayout(workspace));
    column->addLayout(row, 1);
    column->addLayout(status);
    return workspace;
}

QWidget* MapPage::make_sharing_bar() {
    sharing_ = plain_label();
    sharing_->setObjectName("sharing");
    auto* copy = new QPushButton(icon("files"), tr("Give the boss a copy"));
    copy->setObjectName("copy_map");
    connect(copy, &QPushButton::clicked, this, [this] {
        document_.apply(add_map(document_.content(), document_.boss()->key()));
        canvas_->setFocus();
    });
    auto* bar = new QWidget;
    auto* row = tight(new QHBoxLayout(bar), 8, {8, 0, 6, 4});
    row->addWidget(sharing_, 1);
    row->addWidget(copy);
    bar->hide();
    return bar;
}

QWidget* MapPage::make_empty_state() {
    start_->setObjectName("add_map");
    connect(start_, &QPushButton::clicked, this, [this] {
        if (const auto record = owner()) {
            document_.apply(add_map(document_.content(), record->key()));
        } else {
            add_spot();
        }
        canvas_->setFocus();
    });
    return empty_state(empty_hint_, start_);
}

RecordPtr MapPage::owner() const {
    const auto boss = document_.boss();
    return boss && own_map(*boss) != nullptr ? boss : document_.spot();
}

void MapPage::add_spot() {
    ask_to_add(this, document_, Spot::kind(), &add_river_spot);
}

void MapPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const auto& content = document_.content();
    const auto record = owner();
    std::vector owners(content.records(Spot::kind()).begin(), content.records(Spot::kind()).end());
    std::ranges::copy_if(content.records(Boss::kind()), std::back_inserter(owners),
                         [](const RecordPtr& boss) { return own_map(*boss) != nullptr; });
    owners_->show_records(owners, record);

    const bool has_map = record && own_map(*record) != nullptr;
    states_->setCurrentIndex(has_map ? 0 : 1);
    resize_->setEnabled(has_map && can_repaint(*record));
    start_->setText(record ? tr("Add a map") : tr("New Spot…"));
    start_->setVisible(!record || !record->is_broken());
    if (!record) {
        empty_hint_->setText(tr("A spot is a place to fish. Its map is where hooked fish are fought."));
    } else {
        empty_hint_->setText(record->is_broken()
                                 ? tr("This spot's file cannot be read. The inspector says why.")
                                 : tr("%1 has no map. It needs one for tile fights, and for a boss.")
                                       .arg(to_qt(record->name())));
    }

    const bool is_shared = has_map && document_.boss() && document_.boss() != record;
    sharing_->parentWidget()->setVisible(is_shared);
    if (is_shared) {
        sharing_->setText(tr("This is the map of %1, so painting it changes every fight there.")
                              .arg(to_qt(record->name()).simplified()));
    }
    canvas_->show_map(record);
    palette_->refresh();
    path_->show_map(record);
    traffic_->show_map(record);
    const auto bosses = bosses_on(content, record);
    const auto boss = bosses.empty() || document_.boss() ? document_.boss() : bosses.front();
    verdict_->show_boss(boss);
    what_if_->show_boss(boss);
    switches_->show_map(has_map ? record : nullptr, boss);
    show_faults();
}

void MapPage::show_faults() {
    canvas_->change_scene([this](MapScene& scene) {
        scene.faults.clear();
        for (const auto* finding :
             document_.findings_of(canvas_->owner() ? canvas_->owner()->key() : RecordKey())) {
            if (finding->cell) {
                scene.faults.push_back(*finding->cell);
            }
        }
    });
}

void MapPage::show_status() {
    const auto& scene = canvas_->scene();
    const auto& stamp = canvas_->stamp();
    auto place = tr("%1 × %2 cells").arg(scene.grid.width()).arg(scene.grid.height());
    auto advice = tools_->advice();
    if (stamp.symbols().size() > 1 && paints(canvas_->tool())) {
        advice = tr("Stamp of %1 × %2. X and Y flip it, Z turns it.").arg(stamp.width()).arg(stamp.height());
    }
    const auto cell = canvas_->pointed_at();
    if (cell) {
        const auto tile = document_.content().find(Tile::kind(), scene.grid.tile(*cell));
        place = QStringLiteral("[%1, %2]  ").arg(cell->x).arg(cell->y) +
                (tile ? to_qt(tile->name()) + ": " + tile_figures(*tile) : tr("No tile"));
        if (const auto marker = scene.marker_at(*cell); marker && paints(canvas_->tool())) {
            advice = tr("%1 is here. Press M to move it.").arg(scene.markers.at(*marker).name());
        }
    }
    if (const auto legend = what_if_->legend(); !legend.isEmpty()) {
        advice = legend;
    }
    // The figures need the whole line.
    const auto foreseen = cell ? what_if_->words_at(*cell) : QString();
    advice_->setVisible(foreseen.isEmpty());
    if (cell && !foreseen.isEmpty()) {
        place = QStringLiteral("[%1, %2]  ").arg(cell->x).arg(cell->y) + foreseen;
    }
    place_->setText(place);
    advice_->setText(canvas_->is_editable() ? advice : tr("It cannot be painted yet. Problems says why."));
}

} // namespace creel
