#include "editor/pages/boss/stamina_bar.h"

#include "content/model/kinds/fish.h"
#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"
#include "content/model/values/grid.h"
#include "editor/document/field_text.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

constexpr int grip_reach = 7;

/// Tiles go by their names alone, since nothing here is typed back.
QString value_words(const Snapshot& content, const Field& field, const Value& value) {
    if (field.refers_to != "tiles") {
        return text_with_unit(content, field, value);
    }
    QStringList names;
    for (const auto& tile : value.list() != nullptr ? *value.list() : Value::List{value}) {
        if (const auto* id = tile.text()) {
            names << to_qt(name_of(content, Tile::kind(), *id));
        }
    }
    return names.join(", ");
}

/// `Seeks: Den; Pull: 4`, for the fields that are written.
QString temper_words(const Snapshot& content, const Value* written, const Grid& map) {
    QStringList facts;
    for (const auto& field : Phase::table().fields) {
        const auto* value = written != nullptr && !field.required ? written->find(field.key) : nullptr;
        if (value != nullptr) {
            const auto text = value_words(content, field, *value);
            facts << translated(field.label) + ": " + (text.isEmpty() ? StaminaBar::tr("none") : text);
            const auto* tile = field.refers_to == "tiles" ? value->text() : nullptr;
            if (tile != nullptr && !tile->empty() &&
                std::ranges::none_of(map.legend(),
                                     [tile](const auto& entry) { return entry.second == *tile; })) {
                facts.back() += ' ' + StaminaBar::tr("(not on the map)");
            }
        }
    }
    return facts.join("; ").simplified();
}

} // namespace

StaminaBar::StaminaBar(Document& document) : document_(document) {
    setObjectName("stamina_bar");
    setAccessibleName(tr("Phases"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedHeight((3 * fontMetrics().lineSpacing()) + 14);
}

void StaminaBar::show_boss(const RecordPtr& boss) {
    const auto& content = document_.content();
    const auto fish = content.find(Fish::kind(), boss->as<Boss>().fish);
    boss_ = boss;
    stamina_ = fish ? fish->as<Fish>().tile.stamina : FishTile().stamina;
    const auto owner = map_owner(content, boss);
    const auto map = owner && own_map(*owner) != nullptr ? Grid(*own_map(*owner)) : Grid();
    const auto own = temper_words(content, fish ? fish->written().find("tile") : nullptr, map);
    stretches_ = {{.from = stamina_,
                   .title = fish ? to_qt(fish->name()).simplified() : tr("No fish"),
                   .details = own.isEmpty() ? tr("Click to set its temper") : own}};
    for (std::size_t index = 0; const auto& phase : phases_of(boss->as<Boss>(), {})) {
        const auto changes = temper_words(content, value_at(boss->written(), {"phases", index}), map);
        stretches_.push_back({.phase = index,
                              .from = std::min(phase.at_stamina, stamina_),
                              .title = tr("From %1 down").arg(phase.at_stamina),
                              .details = changes.isEmpty() ? tr("No changes yet") : changes});
        ++index;
    }
    // Of two phases at one stamina the first holds, so it must come later here.
    std::reverse(stretches_.begin() + 1, stretches_.end());
    std::ranges::stable_sort(stretches_, std::greater(), &Stretch::from);
    for (std::size_t index = 1; index < stretches_.size(); ++index) {
        stretches_[index - 1].to = stretches_[index].from;
    }
    update();
}

void StaminaBar::add_phase() {
    const auto longest =
        std::ranges::max(stretches_, {}, [](const Stretch& stretch) { return stretch.from - stretch.to; });
    add_phase_at((longest.from + longest.to + 1) / 2);
}

void StaminaBar::remove_phase() {
    if (const auto phase = selected_phase()) {
        document_.select({.record = boss_->key()});
        document_.apply({boss_->key(), {"phases", *phase}, std::nullopt});
    }
}

QPoint StaminaBar::point_of(int stamina) const {
    return {track().left() + ((track().width() - 1) * (stamina_ - stamina) / stamina_), track().center().y()};
}

bool StaminaBar::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        const auto* stretch = stretch_at(help->pos());
        QToolTip::showText(
            help->globalPos(),
            plain_tooltip((stretch != nullptr ? stretch->details + '\n' : QString()) +
                          tr("Click to edit. Drag an edge to move it. Double-click to add a phase.")),
            this);
        return true;
    }
    return QWidget::event(event);
}

void StaminaBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& stretch : stretches_) {
        paint_stretch(painter, stretch);
    }
    const QRect scale(track().left(), track().bottom() + 2, track().width(), fontMetrics().height());
    painter.setFont(font());
    painter.setPen(muted_colour());
    painter.drawText(scale, Qt::AlignLeft, tr("Stamina %1").arg(stamina_));
    painter.drawText(scale, Qt::AlignRight, tr("Landed"));
    for (const auto& stretch : stretches_) {
        if (stretch.phase) {
            const auto edge = point_of(stretch.from);
            const auto figure = QString::number(stretch.from);
            const auto reach = (fontMetrics().horizontalAdvance(figure) / 2) + 6;
            const QRect tag(edge.x() - reach, scale.top(), 2 * reach, scale.height());
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().text());
            painter.drawRect(edge.x() - 1, track().top(), 3, track().height() + 2);
            painter.drawRoundedRect(tag, 4, 4);
            painter.setPen(palette().base().color());
            painter.drawText(tag, Qt::AlignCenter, figure);
        }
    }
}

void StaminaBar::mousePressEvent(QMouseEvent* event) {
    if (const auto* edge = edge_at(event->pos()); edge != nullptr && edge->phase) {
        dragged_ = edge->phase;
        gesture_ = document_.begin_gesture();
        document_.select({.record = boss_->key(), .field = {"phases", *edge->phase}});
    } else if (const auto* stretch = stretch_at(event->pos())) {
        open(stretch->phase);
    }
}

void StaminaBar::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_) {
        move_phase(*dragged_, stamina_at(event->pos().x()), gesture_);
    }
    setCursor(dragged_ || edge_at(event->pos()) != nullptr ? Qt::SplitHCursor : Qt::ArrowCursor);
}

void StaminaBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
}

void StaminaBar::mouseDoubleClickEvent(QMouseEvent* event) {
    if (edge_at(event->pos()) == nullptr) {
        add_phase_at(stamina_at(event->pos().x()));
    }
}

void StaminaBar::keyPressEvent(QKeyEvent* event) {
    const auto phase = selected_phase();
    const auto current = std::ranges::find(stretches_, phase, &Stretch::phase);
    const auto key = event->key();
    if (phase && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        move_phase(*phase, current->from + (key == Qt::Key_Left ? 1 : -1), Gesture::none);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const auto index = std::clamp<std::ptrdiff_t>(
            current - stretches_.begin() + (key == Qt::Key_Up ? -1 : 1), 0, std::ssize(stretches_) - 1);
        const auto next = stretches_.at(static_cast<std::size_t>(index)).phase;
        document_.select({.record = boss_->key(), .field = next ? Path{"phases", *next} : Path()});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        open(phase);
    } else {
        QWidget::keyPressEvent(event);
    }
}

QRect StaminaBar::track() const {
    return rect().adjusted(10, 2, -10, -fontMetrics().lineSpacing() - 4);
}

QRect StaminaBar::rect_of(const Stretch& stretch) const {
    return {QPoint(point_of(stretch.from).x(), track().top()),
            QPoint(point_of(stretch.to).x(), track().bottom())};
}

int StaminaBar::stamina_at(int x) const {
    return stamina_ - static_cast<int>(
                          std::lround(static_cast<double>(x - track().left()) * stamina_ / track().width()));
}

const StaminaBar::Stretch* StaminaBar::stretch_at(QPoint point) const {
    const auto found = std::ranges::find_if(
        stretches_, [&](const Stretch& stretch) { return rect_of(stretch).contains(point); });
    return found == stretches_.end() ? nullptr : &*found;
}

const StaminaBar::Stretch* StaminaBar::edge_at(QPoint point) const {
    const auto found = std::ranges::find_if(stretches_, [&](const Stretch& stretch) {
        return stretch.phase && std::abs(point_of(stretch.from).x() - point.x()) <= grip_reach;
    });
    return found == stretches_.end() ? nullptr : &*found;
}

std::optional<std::size_t> StaminaBar::selected_phase() const {
    const auto& selection = document_.selection();
    const auto found = std::ranges::find_if(stretches_, [&](const Stretch& stretch) {
        return stretch.phase && selection.record == boss_->key() &&
               selection.field.starts_with({"phases", *stretch.phase});
    });
    return found == stretches_.end() ? std::nullopt : found->phase;
}

void StaminaBar::paint_stretch(QPainter& painter, const Stretch& stretch) const {
    const auto area = rect_of(stretch);
    const bool is_selected = stretch.phase ? stretch.phase == selected_phase()
                                           : document_.selection().record.kind == &Fish::kind() ||
                                                 (hasFocus() && !selected_phase());
    const auto colour = series_colour(stretch.phase ? *stretch.phase + 1 : 0);
    painter.setPen(is_selected ? QPen(palette().text(), 1.5) : QPen(colour));
    painter.setBrush(with_alpha(colour, is_selected ? 130 : 85));
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

    auto line = area.adjusted(9, 3, -5, 0);
    auto shown = font();
    painter.setPen(palette().text().color());
    for (const auto& text : {stretch.title, stretch.details}) {
        shown.setBold(line.top() == area.top() + 3);
        painter.setFont(shown);
        painter.drawText(line, Qt::AlignTop,
                         QFontMetrics(shown).elidedText(text, Qt::ElideRight, line.width()));
        line.setTop(line.top() + fontMetrics().lineSpacing());
    }
}

void StaminaBar::add_phase_at(int stamina) {
    const auto phase = item_count(*boss_, {"phases"});
    const Assignment adding{boss_->key(),
                            {"phases", Path::past_the_end},
                            Value::Object{{"at_stamina", std::clamp(stamina, 1, stamina_)}}};
    document_.apply(
        assign(document_.content(), {&adding, 1}, {phrase("Add a phase to %1"), {boss_->name()}}));
    open(phase);
}

void StaminaBar::move_phase(std::size_t phase, int stamina, Gesture gesture) {
    document_.apply({boss_->key(), {"phases", phase, "at_stamina"}, std::clamp(stamina, 1, stamina_)},
                    gesture);
}

void StaminaBar::open(std::optional<std::size_t> phase) {
    if (phase) {
        document_.go_to(boss_->key(), {"phases", *phase, "at_stamina"});
    } else if (const auto fish = document_.content().find(Fish::kind(), boss_->as<Boss>().fish)) {
        document_.go_to(fish->key(), {"tile", "stamina"});
    } else {
        document_.go_to(boss_->key(), {"fish"});
    }
}

} // namespace creel
