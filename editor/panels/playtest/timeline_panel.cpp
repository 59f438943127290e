#include "editor/panels/playtest/timeline_panel.h"

#include "editor/panels/playtest/career_steps.h"
#include "editor/panels/preview_panel.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/step_list.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/core/ticks.h"
#include "runtime/language/text.h"
#include "runtime/player/listen.h"
#include "runtime/session/play/game.h"
#include "runtime/words/quantity_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScreen>
#include <QSlider>
#include <QTreeWidget>

namespace creel {

TimelinePanel::TimelinePanel(Game& game, PreviewPanel& preview)
    : game_(game), preview_(preview), transport_(new QWidget), slider_(new QSlider(Qt::Horizontal)),
      as_played_(new QCheckBox(tr("As played"))), steps_(new StepList(game)), career_(new CareerSteps(game)),
      thumbnail_(icon_button("image", tr("The report's screenshot"))), list_(new QTreeWidget),
      remark_(muted_label()) {
    setObjectName("timeline");
    list_->setObjectName("events");
    list_->setAccessibleName(tr("Events"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setColumnWidth(0, 4 * fontMetrics().height());
    remark_->setObjectName("remark");
    remark_->setAlignment(Qt::AlignTop);
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(list_);

    auto* body = tight(new QHBoxLayout, 8, {0, 0, 6, 0});
    body->addWidget(list_, 5);
    body->addWidget(remark_, 3);
    body->addWidget(thumbnail_, 0, Qt::AlignTop);
    thumbnail_->setObjectName("screenshot");
    thumbnail_->setIconSize({80, 56});
    thumbnail_->hide();
    connect(thumbnail_, &QToolButton::clicked, this, &TimelinePanel::show_picture);
    auto* sides = tight(new QHBoxLayout(this), 8);
    sides->addWidget(steps_, 3);
    sides->addWidget(career_, 3);
    career_->hide();
    auto* column = tight(new QVBoxLayout);
    sides->addLayout(column, 7);
    controls_ = make_controls();
    column->addLayout(controls_);
    column->addLayout(body, 1);
    steps_->hide();
    steps_->add_close_button();
    connect(steps_, &StepList::closed, this, &TimelinePanel::refresh);

    due_.setSingleShot(true);
    due_.callOnTimeout(this, &TimelinePanel::refresh);
    listen(game.changed, this, [this] {
        if (game_.stage() != Stage::playing && game_.stage() != Stage::result && !game_.is_in_career()) {
            set_origin({});
        }
        due_.start(0);
    });
    listen(game.career_play().changed, this, [this] { due_.start(0); });
    listen(game.framed, this, [this](double /*seconds*/) {
        if (!due_.isActive() && game_.stage() == Stage::playing && isVisible()) {
            due_.start(120);
        }
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr) {
            game_.scrub(entries_.at(static_cast<std::size_t>(list_->indexOfTopLevelItem(row))).position);
        }
    });
}

void TimelinePanel::step(int direction) {
    const auto whole = game_.whole_cast();
    const auto now = whole ? game_.run()->recording().length() : 0;
    // Past the ends of a cast lie the career's other steps.
    if (!whole || now == (direction < 0 ? 0 : whole->recording().length())) {
        if (career_->step(direction) && direction > 0) {
            game_.scrub(0);
        }
        return;
    }
    auto position = direction < 0 ? 0 : whole->recording().length();
    for (const auto& entry : timeline_of(game_.content(), *whole)) {
        if (entry.is_stop && (entry.position - now) * direction > 0) {
            position = direction < 0 ? entry.position : std::min(position, entry.position);
        }
    }
    game_.scrub(position);
}

void TimelinePanel::set_origin(const QString& words, const QImage& picture) {
    origin_ = words;
    picture_ = picture;
    thumbnail_->setIcon(QPixmap::fromImage(picture));
    thumbnail_->setVisible(!picture.isNull());
    due_.start(0);
}

void TimelinePanel::show_picture() {
    QDialog dialog(this);
    dialog.setWindowTitle(thumbnail_->toolTip());
    auto* label = new QLabel;
    label->setPixmap(
        QPixmap::fromImage(picture_.scaled(picture_.size().boundedTo(screen()->availableSize() * 0.9),
                                           Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    tight(new QVBoxLayout(&dialog))->addWidget(label);
    dialog.exec();
}

void TimelinePanel::offer(const QList<QAction*>& actions) {
    for (auto* action : actions) {
        auto* button = action_button(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        controls_->addWidget(button);
    }
}

void TimelinePanel::show_play(const Snapshot& content, std::vector<CareerInput> inputs, const QString& why) {
    why_steps_ = why;
    steps_->show_play(tr("The play, with chosen luck"), content, Walkthrough().seed, std::move(inputs));
    steps_->show();
    steps_->go_to_end();
    refresh();
}

void TimelinePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

QLayout* TimelinePanel::make_controls() {
    auto* transport = tight(new QHBoxLayout(transport_), 2);
    for (const int direction : {-1, 1}) {
        auto* button = direction < 0 ? icon_button("caret-left-fill", tr("A beat, turn or touch back (F9)"))
                                     : icon_button("caret-right-fill", tr("A beat, turn or touch on (F10)"));
        button->setObjectName(direction < 0 ? "step_back" : "step_on");
        connect(button, &QToolButton::clicked, this, [this, direction] { step(direction); });
        transport->addWidget(button);
    }
    slider_->setObjectName("scrubber");
    slider_->setAccessibleName(tr("Position in the cast"));
    slider_->setPageStep(ticks_per_second);
    connect(slider_, &QSlider::valueChanged, this, [this](int position) { game_.scrub(position); });
    transport->addWidget(slider_, 1);
    auto* play = action_button(local_action(this, "play-fill", tr("Play on"), {}, [this] { play_on(); }));
    play->setObjectName("play_on");
    transport->addWidget(play);

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    for (const auto factor : {0.25_dec, 0.5_dec, 1_dec, 2_dec, 4_dec}) {
        speed->addItem("× " + localised(factor), factor.to_double());
    }
    speed->setCurrentIndex(2);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { game_.set_speed(speed->currentData().toDouble()); });
    as_played_->setObjectName("as_played");
    as_played_->setToolTip(tr("On the content that it was played on, and not today's"));
    connect(as_played_, &QCheckBox::clicked, this, [this](bool checked) { preview_.set_as_played(checked); });

    auto* row = tight(new QHBoxLayout, 4, {4, 2, 6, 2});
    row->addWidget(transport_, 1);
    row->addWidget(speed);
    row->addWidget(as_played_);
    return row;
}

void TimelinePanel::play_on() {
    game_.set_paused(false);
    preview_.activateWindow();
    preview_.setFocus();
}

void TimelinePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const auto whole = game_.whole_cast();
    const auto position = whole ? game_.run()->recording().length() : 0;
    const bool has_steps = !steps_->isVisible() && career_->refresh();
    career_->setVisible(has_steps);
    slider_->setEnabled(whole.has_value());
    transport_->setEnabled((whole || has_steps) && game_.watch_caption().empty());
    as_played_->setVisible(preview_.has_played_content());
    as_played_->setChecked(preview_.shows_as_played());
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setRange(0, whole ? whole->recording().length() : 0);
        slider_->setValue(position);
    }
    show_entries(whole ? timeline_of(game_.content(), *whole) : std::vector<TimelineEntry>(), position);
    list_->setVisible(!entries_.empty() || !(steps_->isVisible() || has_steps));
    remark_->setText(remark());
    remark_->setToolTip(plain_tooltip(remark_->text()));
}

void TimelinePanel::show_entries(std::vector<TimelineEntry> entries, int position) {
    const QSignalBlocker quiet(list_);
    entries_ = std::move(entries);
    while (list_->topLevelItemCount() > std::ssize(entries_)) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    const auto changed_from = game_.first_difference().value_or(Path::past_the_end);
    QTreeWidgetItem* current = nullptr;
    for (int index = 0; const auto& entry : entries_) {
        auto* row =
            index < list_->topLevelItemCount() ? list_->topLevelItem(index) : new QTreeWidgetItem(list_);
        ++index;
        row->setText(0, to_qt(seconds_text(translation(), entry.tick * tick_ms)));
        row->setText(1, entry.words.simplified());
        row->setForeground(1, entry.position > position     ? muted_colour()
                              : entry.event >= changed_from ? severity_colour(Severity::warning)
                                                            : palette().text().color());
        // Of several at one moment, the one that was chosen stays so.
        const bool stays =
            current != nullptr && current == list_->currentItem() &&
            entries_[static_cast<std::size_t>(list_->indexOfTopLevelItem(current))].position == position;
        current = entry.position <= position && !stays ? row : current;
    }
    if (current != list_->currentItem()) {
        list_->setCurrentItem(current);
        list_->scrollToItem(current);
    }
}

QString TimelinePanel::remark() const {
    if (entries_.empty() && game_.stage() != Stage::playing) {
        return steps_->isVisible()  ? why_steps_
               : !origin_.isEmpty() ? origin_
               : career_->isVisible()
                   ? tr("Click a step to go back to it, and play on from there. A cast's events are listed here.")
                   : tr("Press F5 to cast. Each event is listed here: click one to go back to it, and play on from there.");
    }
    QStringList lines;
    if (!origin_.isEmpty()) {
        lines << origin_;
    }
    if (const auto event = game_.first_difference()) {
        const auto first = std::ranges::lower_bound(entries_, *event, {}, &TimelineEntry::event);
        lines << (first == entries_.end() ? tr("Since the edit, the run ends sooner.")
                  : first == entries_.begin()
                      ? tr("Since the edit, the run differs from its start.")
                      : tr("Since the edit, the run first differs at %1. %2.")
                            .arg(to_qt(seconds_text(translation(), first->tick * tick_ms)), first->words));
    }
    if (const auto& fish = game_.run()->plan().angler.forced_fish; !fish.empty()) {
        lines << tr("The scenario forces %1.").arg(shown_name(game_.content(), Fish::kind(), fish));
    }
    if (game_.run()->plan().angler.chosen_luck) {
        lines << tr("This cast is a walkthrough's, whose luck was chosen.");
    }

    return lines.join('\n');
}

} // namespace creel
