#include "editor/pages/depth/depth_chart.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace creel {

DepthChart::DepthChart(Document& document) : document_(document) {
    setObjectName("depth_chart");
    setAccessibleName(tr("Depth bands"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::content_changed, this, &DepthChart::reload);
    connect(&document, &Document::selection_changed, this, &DepthChart::follow_selection);
}

void DepthChart::set_time(bool night, const When& when) {
    if (const Angler angler{.night = night, .when = when}; std::exchange(angler_, angler) != angler) {
        reload();
    }
}

DepthLayout DepthChart::chart_layout() const {
    return {scene_, viewport()->size(), fontMetrics().height(), horizontalScrollBar()->value()};
}

const Band* DepthChart::selected_band() const {
    const auto& selection = document_.selection();
    const auto found = std::ranges::find_if(scene_.bands, [&selection](const Band& band) {
        return (band.fish && band.fish->key() == selection.record) ||
               (band.record->key() == selection.record && selection.field.starts_with(band.field.parent()));
    });
    return found == scene_.bands.end() ? nullptr : &*found;
}

void DepthChart::paintEvent(QPaintEvent* /*event*/) {
    if (!scene_.spot) {
        return;
    }
    const auto* selected = selected_band();
    marks_.selected =
        selected != nullptr ? std::optional<std::size_t>(selected - scene_.bands.data()) : std::nullopt;
    QPainter painter(viewport());
    paint_depth_chart(painter, palette(), scene_, chart_layout(), marks_);
}

void DepthChart::resizeEvent(QResizeEvent* /*event*/) {
    fit_scroll_bar();
}

void DepthChart::showEvent(QShowEvent* /*event*/) {
    reload();
}

void DepthChart::mousePressEvent(QMouseEvent* event) {
    if (!scene_.spot) {
        return;
    }
    const auto layout = chart_layout();
    const auto depth = layout.depth_at(event->position().y());
    const auto lane = layout.lane_at(event->position().x());
    if (const auto hold = layout.hold_at(event->position())) {
        const auto band = scene_.bands[hold->band];
        if (event->button() == Qt::LeftButton) {
            drag_ = {band, hold->grip, depth, document_.begin_gesture()};
        }
        select(band, hold->grip == Grip::bottom ? band.depth_ft.max : band.depth_ft.min);
    } else if (lane) {
        select(scene_.bands[*lane], std::nullopt);
    } else {
        document_.select({.record = scene_.spot->key(), .depth_ft = depth});
    }
}

void DepthChart::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        hover(event->position());
        return;
    }
    const auto layout = chart_layout();
    auto band = drag_->band;
    Decimal shift{layout.depth_at(event->position().y()).thousandths - drag_->grabbed_at.thousandths};
    // An end below the chart is drawn at its foot, and is dragged from there.
    if (const auto end = drag_->grip == Grip::bottom ? band.depth_ft.max : band.depth_ft.min;
        end > layout.deepest_shown() && shift != Decimal{}) {
        shift.thousandths += drag_->grabbed_at.thousandths - end.thousandths;
    }
    const QScopedValueRollback editing(drag_is_editing_, true);
    move_band(band, drag_->grip, shift, drag_->gesture);
}

void DepthChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
}

void DepthChart::keyPressEvent(QKeyEvent* event) {
    const auto key = event->key();
    const auto* selected = selected_band();
    if (drag_ && key == Qt::Key_Escape) {
        const auto drag = *drag_;
        drag_.reset();
        move_band(drag.band, drag.grip, {}, drag.gesture);
    } else if (!scene_.bands.empty() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const auto from = selected != nullptr ? selected - scene_.bands.data() : -1;
        const auto to = std::clamp<std::ptrdiff_t>(from + (key == Qt::Key_Left ? -1 : 1), 0,
                                                   std::ssize(scene_.bands) - 1);
        const auto& band = scene_.bands[static_cast<std::size_t>(to)];
        select(band, band.depth_ft.min);
    } else if (selected != nullptr && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        nudge(Band(*selected), *event);
    } else if (scene_.spot && (key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
        const auto layout = chart_layout();
        const auto shift =
            scene_.unit.in_file(layout.ruler_step()).thousandths * (key == Qt::Key_PageUp ? -1 : 1);
        marks_.depth_ft = std::clamp(layout.tidied({marks_.depth_ft.value_or(Decimal{}).thousandths + shift}),
                                     Decimal{}, layout.deepest_shown());
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void DepthChart::nudge(const Band& band, const QKeyEvent& arrow) {
    auto grip = arrow.modifiers().testFlag(Qt::ShiftModifier) ? Grip::top : Grip::body;
    grip = arrow.modifiers().testFlag(Qt::ControlModifier) ? Grip::bottom : grip;
    if (!arrow.isAutoRepeat() || key_gesture_ == Gesture::none) {
        key_gesture_ = document_.begin_gesture();
    }
    move_band(band, grip,
              {scene_.unit.in_file(chart_layout().step()).thousandths * (arrow.key() == Qt::Key_Up ? -1 : 1)},
              key_gesture_);
}

bool DepthChart::viewportEvent(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && scene_.spot) {
        QToolTip::showText(help->globalPos(), plain_tooltip(tooltip_at(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        marks_ = {};
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void DepthChart::reload() {
    if (!drag_is_editing_) {
        drag_.reset();
    }
    if (!isVisible()) {
        return;
    }
    const auto spot = document_.spot();
    scene_ = spot && !spot->is_broken() ? DepthScene::of(document_.content(), spot, angler_) : DepthScene();
    fit_scroll_bar();
    viewport()->update();
}

void DepthChart::follow_selection() {
    if (scene_.spot != document_.spot()) {
        marks_ = {};
        reload();
    }
    if (const auto* band = selected_band(); band != nullptr && !band->layer) {
        const auto layout = chart_layout();
        const auto lane = layout.lane(static_cast<std::size_t>(band - scene_.bands.data()));
        const auto beyond = std::min(0.0, lane.left() - layout.fish.left()) +
                            std::max(0.0, lane.right() - layout.fish.right());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + static_cast<int>(beyond));
    }
    viewport()->update();
}

void DepthChart::fit_scroll_bar() {
    const auto layout = chart_layout();
    horizontalScrollBar()->setRange(0, layout.overflow());
    horizontalScrollBar()->setPageStep(static_cast<int>(layout.fish.width()));
    horizontalScrollBar()->setSingleStep(20);
}

void DepthChart::select(const Band& band, std::optional<Decimal> depth_ft) {
    document_.select({.record = band.record->key(), .field = band.field, .depth_ft = depth_ft});
}

void DepthChart::move_band(const Band& band, Grip grip, Decimal shift, Gesture gesture) {
    auto range = dragged(band.depth_ft, grip, shift);
    for (const auto end : {&Range::min, &Range::max}) {
        range.*end = range.*end == band.depth_ft.*end ? range.*end : chart_layout().tidied(range.*end);
    }
    range.min = std::min(range.min, range.max);
    marks_.depth_ft = grip == Grip::bottom ? range.max : range.min;
    viewport()->update();
    const auto current = document_.content().find(band.record->key());
    if (!current || value_at(current->written(), band.field.parent()) == nullptr) {
        return;
    }
    // Back where it began, it gets what was written there, which may have been nothing.
    const auto* original = value_at(band.record->written(), band.field);
    const auto unmoved = original != nullptr ? std::optional(*original) : std::nullopt;
    document_.apply({band.record->key(), band.field, range == band.depth_ft ? unmoved : Value(range)},
                    gesture);
    select(band, marks_.depth_ft);
}

void DepthChart::hover(QPointF point) {
    if (!scene_.spot) {
        return;
    }
    const auto layout = chart_layout();
    marks_.hold = layout.hold_at(point);
    const bool on_chart = layout.fish.top() <= point.y() && point.y() <= layout.fish.bottom();
    marks_.depth_ft = on_chart ? std::optional(layout.depth_at(point.y())) : std::nullopt;
    auto shape = Qt::ArrowCursor;
    if (marks_.hold) {
        const auto range = scene_.bands[marks_.hold->band].depth_ft;
        shape = marks_.hold->grip == Grip::body ? Qt::OpenHandCursor : Qt::SizeVerCursor;
        if (marks_.hold->grip != Grip::body) {
            marks_.depth_ft = marks_.hold->grip == Grip::top ? range.min : range.max;
        }
    }
    viewport()->setCursor(shape);
    viewport()->update();
}

QString DepthChart::tooltip_at(QPointF point) const {
    const auto hold = chart_layout().hold_at(point);
    if (!hold) {
        return {};
    }
    const auto& band = scene_.bands[hold->band];
    const auto name = to_qt(band.layer ? scene_.column.layers[*band.layer].name : band.fish->name());
    return tr("%1: %2–%3 %4\nUp and Down move it. With Shift they move its top, with Ctrl its bottom.")
        .arg(name, localised(scene_.unit.shown(band.depth_ft.min)),
             localised(scene_.unit.shown(band.depth_ft.max)), translated(scene_.unit.name));
}

} // namespace creel
