#include "editor/widgets/step_list.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/language/text.h"
#include "runtime/player/listen.h"
#include "runtime/session/play/game.h"

#include <QListWidget>

namespace creel {
namespace {

constexpr std::chrono::milliseconds time_to_read{900};

bool changes_tackle(const CareerInput& input) {
    using Type = CareerInput::Type;
    return input.type == Type::equip || input.type == Type::unequip || input.type == Type::hook ||
           input.type == Type::discard || input.type == Type::cap_size;
}

} // namespace

StepList::StepList(Game& game)
    : game_(game), title_(plain_label()), list_(new QListWidget),
      play_(local_action(this, "play-fill", tr("Play"), {}, [this] { play_on(); })) {
    title_->setObjectName("steps_title");
    list_->setObjectName("steps");
    list_->setAccessibleName(tr("Steps"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setSpacing(1);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    play_->setCheckable(true);
    play_->setToolTip(
        tr("Shows each step in the player. The luck was chosen, among outcomes that can happen."));
    auto* button = action_button(play_);
    button->setObjectName("play_steps");
    auto* heading = tight(new QHBoxLayout, 4, {6, 2, 2, 2});
    heading->addWidget(title_, 1);
    heading->addWidget(button);
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(heading);
    column->addWidget(list_, 1);
    setFocusProxy(list_);

    pause_.setSingleShot(true);
    pause_.setInterval(time_to_read);
    pause_.callOnTimeout(this, [this] {
        list_->currentRow() + 1 < list_->count() ? list_->setCurrentRow(list_->currentRow() + 1) : stop();
    });
    connect(list_, &QListWidget::currentRowChanged, this, &StepList::show_step);
    connect(play_, &QAction::toggled, this, [this](bool plays) {
        play_->setText(plays ? tr("Stop") : tr("Play"));
        play_->setIcon(icon(plays ? "stop-fill" : "play-fill"));
    });
    listen(game.changed, this, [this] {
        if (play_->isChecked() && !pause_.isActive() && game_.stage() == Stage::result) {
            pause_.start();
        }
    });
    show_hint({});
}

void StepList::show_play(const QString& title, const Snapshot& content, std::uint32_t seed,
                         std::vector<CareerInput> inputs) {
    traveller_.reset();
    content_ = content;
    seed_ = seed;
    inputs_ = std::move(inputs);
    title_->setText(title);
    list_steps();
}

void StepList::show_hint(const QString& hint) {
    show_play(hint, {}, 1, {});
}

void StepList::go_to_end() {
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(list_->count() - 1);
    list_->scrollToBottom();
    game_.career_play().take_up(content_, after(inputs_.size()).career());
}

void StepList::stop() {
    pause_.stop();
    play_->setChecked(false);
}

void StepList::add_close_button() {
    auto* button = icon_button("x-lg", tr("Close the steps"));
    layout()->itemAt(0)->layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this] {
        hide();
        Q_EMIT closed();
    });
}

void StepList::hideEvent(QHideEvent* event) {
    stop();
    QWidget::hideEvent(event);
}

void StepList::list_steps() {
    stop();
    const QSignalBlocker quiet(list_);
    list_->clear();
    steps_.clear();
    for (std::size_t first = 0, past = 0; first < inputs_.size(); first = past) {
        const auto& input = inputs_[first];
        QStringList words;
        for (; past < inputs_.size() &&
               (changes_tackle(input) ? changes_tackle(inputs_[past])
                                      : inputs_[past].type == input.type && inputs_[past].id == input.id);
             ++past) {
            words += translated(input_words(content_, inputs_[past]));
        }
        const auto text = words.size() == 1 ? words.front()
                          : changes_tackle(input)
                              ? tr("Change the tackle")
                              : QStringLiteral("%1 × %2").arg(words.front(), QString::number(words.size()));
        auto* row = new QListWidgetItem(
            QStringLiteral("%1. %2").arg(QString::number(steps_.size() + 1), text), list_);
        row->setToolTip(plain_tooltip(changes_tackle(input) ? words.join('\n') : text));
        steps_.push_back({first, past});
    }
    play_->setEnabled(!steps_.empty());
}

const Traveller& StepList::after(std::size_t inputs) {
    if (!traveller_ || traveller_->inputs().size() > inputs) {
        traveller_ = std::make_unique<Traveller>(content_, seed_);
    }
    while (traveller_->inputs().size() < inputs && traveller_->take(inputs_[traveller_->inputs().size()])) {
    }
    return *traveller_;
}

void StepList::show_step(int row) {
    pause_.stop();
    if (row < 0) {
        return;
    }
    Q_EMIT player_wanted();
    const auto [first, past] = steps_.at(static_cast<std::size_t>(row));
    const auto& input = inputs_[first];
    const auto& status = after(first).status();
    // Of many casts at one spot, the first shows how they go.
    if (input.type == CareerInput::Type::cast && input.recording.ticks > 1 && !refusal(status, input)) {
        auto angler = status.angler();
        angler.chosen_luck = input.chosen_luck;
        auto recording = input.recording;
        recording.seed = status.next_seed(input.chosen_luck);
        game_.show_moment(content_, {input.id, angler, {.seed = recording.seed}});
        game_.watch(recording);
        return;
    }
    game_.career_play().take_up(content_, after(past).career());
    if (play_->isChecked()) {
        pause_.start();
    }
}

void StepList::play_on() {
    const auto row = list_->currentRow();
    if (!play_->isChecked()) {
        stop();
    } else if (row < 0 || row + 1 == list_->count()) {
        row == 0 ? show_step(0) : list_->setCurrentRow(0);
    } else {
        show_step(row);
    }
}

} // namespace creel
