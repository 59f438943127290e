#include "editor/pages/depth/depth_page.h"

#include "content/model/edit/reference_edits.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/player/listen.h"
#include "runtime/session/play/game.h"

#include <QAction>

#include <algorithm>
#include <utility>

namespace creel {

DepthPage::DepthPage(Document& document, Game& game)
    : document_(document), chart_(new DepthChart(document)),
      spots_(new RecordBox(tr("Spot"), tr("No dives"),
                           [&document](const RecordKey& key) { document.select({.record = key}); })),
      hint_(muted_label()) {
    setObjectName("depth_page");
    setFocusProxy(chart_);
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(chart_);
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* over_chart = new QHBoxLayout(chart_->viewport());
    over_chart->addStretch(2);
    over_chart->addWidget(hint_, 4);
    over_chart->addStretch(3);

    connect(&document, &Document::content_changed, this, &DepthPage::refresh);
    connect(&document, &Document::selection_changed, this, &DepthPage::refresh);
    listen(game.changed, this, [this, &game] { chart_->set_time(game.is_night(), game.when()); });
}

bool DepthPage::suits(const Selection& selection) const {
    const auto spot = document_.spot();
    if (spot && spot->as<Spot>().hooking != Hooking::dive) {
        return false;
    }
    if (selection.record.kind == &Spot::kind()) {
        return !spot || !selection.record.id.empty();
    }
    return spot && !document_.boss() && selection.record.kind == &Fish::kind() &&
           spot->as<Spot>().lists(selection.record.id);
}

std::vector<RecordPtr> DepthPage::dives() const {
    std::vector<RecordPtr> found;
    std::ranges::copy_if(document_.content().records(Spot::kind()), std::back_inserter(found),
                         [](const RecordPtr& spot) { return spot->as<Spot>().hooking == Hooking::dive; });
    return found;
}

Selection DepthPage::home() const {
    const auto all = dives();
    const auto spot =
        all.empty() || std::ranges::count(all, document_.spot()) > 0 ? document_.spot() : all.front();
    return {.record = spot ? spot->key() : RecordKey{&Spot::kind(), {}}};
}

QLayout* DepthPage::make_tool_row() {
    add_fish_ = local_action(chart_, "fish", tr("Add fish…"), Qt::Key_Insert, [this] { add_fish(); });
    add_layer_ = local_action(chart_, "layers", tr("Add layer"), {}, [this] { add_layer(); });
    remove_ = local_action(chart_, "x-lg", tr("Remove from spot"), QKeySequence::Delete,
                           [this] { remove_selected(); });
    auto* add_spot = local_action(this, "plus-lg", tr("New Spot…"), {},
                                  [this] { ask_to_add(this, document_, Spot::kind()); });
    add_fish_->setObjectName("add_fish");
    add_layer_->setObjectName("add_layer");
    add_spot->setObjectName("new_spot");
    chart_->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* row = tight(new QHBoxLayout, 2, {6, 4, 6, 4});
    row->addWidget(spots_);
    row->addSpacing(6);
    row->addWidget(add_fish_button_ = action_button(add_fish_));
    row->addWidget(action_button(add_layer_));
    row->addWidget(action_button(remove_));
    row->addStretch();
    row->addWidget(action_button(add_spot));
    return row;
}

void DepthPage::refresh() {
    const auto spot = document_.spot();
    spots_->show_records(dives(), spot);

    const bool usable = spot && !spot->is_broken() && spot->as<Spot>().hooking == Hooking::dive;
    add_fish_->setEnabled(usable);
    add_layer_->setEnabled(usable);
    remove_->setEnabled(usable && chart_->selected_band() != nullptr);
    hint_->setVisible(!usable || spot->as<Spot>().fish.empty());
    if (usable) {
        hint_->setText(document_.content().records(Fish::kind()).empty()
                           ? tr("Choose Add fish above, and type the names of some new fish.")
                           : tr("Choose Add fish above, then drag the ends of its band."));
    } else if (spot && !spot->is_broken()) {
        hint_->setText(tr("Depth bands matter only in a dive. Choose New Spot above to make one."));
    } else {
        hint_->setText(spot ? tr("This spot's file cannot be read. The inspector says why.")
                            : tr("A spot is a place to fish. Choose New Spot above to make the first."));
    }
}

void DepthPage::add_fish() {
    const auto spot = document_.spot();
    pick_records(add_fish_button_, document_, Fish::kind(), spot->as<Spot>().fish,
                 [this, key = spot->key()](std::span<const RecordKey> fish) {
                     document_.apply(referring_to(*document_.content().find(key), {"fish"}, fish));
                     document_.select({.record = fish.back()});
                 });
}

void DepthPage::add_layer() {
    const auto record = document_.spot();
    const auto& spot = record->as<Spot>();
    // Under the deepest layer if there is room; otherwise over the lower half of the last one, which gives
    // way.
    Decimal top;
    for (const auto& layer : spot.layers) {
        top = std::max(top, layer.depth_ft.max);
    }
    std::vector<Assignment> steps;
    Range range{top, spot.depth_ft};
    if (top >= spot.depth_ft) {
        const auto& last = chart_->scene().bands.at(spot.layers.size() - 1);
        range = {Decimal::whole((last.depth_ft.min.thousandths + last.depth_ft.max.thousandths) / 2 /
                                Decimal::one),
                 last.depth_ft.max};
        steps.push_back(
            {record->key(), last.field, Range{std::min(last.depth_ft.min, range.min), range.min}});
    }
    steps.push_back({record->key(), {"layers", Path::past_the_end}, Value::Object{{"depth_ft", range}}});
    document_.apply(assign(document_.content(), steps, {phrase("Add a layer to %1"), {spot.name}}));
    document_.go_to(record->key(), {"layers", item_count(*document_.spot(), {"layers"}) - 1, "name"});
}

void DepthPage::remove_selected() {
    const auto* selected = chart_->selected_band();
    if (selected == nullptr) {
        return;
    }
    const auto band = *selected;
    const auto spot = document_.spot();
    document_.select({.record = spot->key()});
    if (band.layer) {
        document_.apply({spot->key(), band.field.parent(), std::nullopt});
        return;
    }
    auto listed = *spot->written().find("fish")->list();
    std::erase(listed, Value(band.fish->id()));
    document_.apply({spot->key(), {"fish"}, listed});
}

} // namespace creel
