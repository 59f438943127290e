#include "editor/pages/boss/play_view.h"

#include "editor/pages/map/map_view.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/bosses/fight_words.h"
#include "runtime/language/text.h"

#include <QSlider>

#include <algorithm>

namespace creel {
namespace {

/// On a large map, the part where the fight takes place. Otherwise none, for the whole of it.
QRect scene_of(const Grid& grid, const Line& line) {
    constexpr int most_fitted = 16;
    constexpr int around = 3;
    QRect cells;
    for (const auto& turn : std::max(grid.width(), grid.height()) > most_fitted ? line : Line()) {
        cells |=
            QRect(turn.after.cell.x - around, turn.after.cell.y - around, (2 * around) + 1, (2 * around) + 1);
    }
    return cells & QRect(0, 0, grid.width(), grid.height());
}

} // namespace

PlayView::PlayView()
    : map_(new MapView), controls_(new QWidget), slider_(new QSlider(Qt::Horizontal)), count_(new QLabel),
      caption_(muted_label()) {
    map_->setObjectName("solution");
    map_->setAccessibleName(tr("The play, on the map"));
    map_->setFocusPolicy(Qt::NoFocus);
    slider_->setObjectName("beat");
    slider_->setAccessibleName(tr("Beat"));
    slider_->setPageStep(1);
    count_->setMinimumWidth(fontMetrics().horizontalAdvance("00 / 00"));
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    caption_->setObjectName("line");
    caption_->setAlignment(Qt::AlignTop);
    caption_->setFixedHeight((3 * fontMetrics().lineSpacing()) + 2);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const auto stepper = [this](const char* icon_name, const QString& tooltip, int step) {
        auto* button = icon_button(icon_name, tooltip);
        button->setObjectName(step > 0 ? "next_beat" : "previous_beat");
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, this,
                [this, step] { slider_->setValue(slider_->value() + step); });
        return button;
    };
    auto* row = tight(new QHBoxLayout(controls_), 2);
    row->addWidget(stepper("caret-left-fill", tr("Back a beat"), -1));
    row->addWidget(slider_, 1);
    row->addWidget(stepper("caret-right-fill", tr("Forward a beat"), 1));
    row->addWidget(count_);
    auto* column = tight(new QVBoxLayout(this), 1);
    column->addWidget(map_, 1);
    column->addWidget(controls_);
    column->addWidget(caption_);
    connect(slider_, &QSlider::valueChanged, this, &PlayView::show_beat);
}

void PlayView::show_play(const Snapshot& content, const RecordPtr& boss, Play play) {
    const bool is_other = play.line != play_.line;
    content_ = content;
    owner_ = map_owner(content, boss);
    play_ = std::move(play);
    {
        const QSignalBlocker quiet(slider_);
        slider_->setRange(0, static_cast<int>(play_.line.size()));
        slider_->setValue(is_other ? 0 : slider_->value());
    }
    controls_->setEnabled(!play_.line.empty());
    show_beat();
    if (is_other && !play_.line.empty()) {
        map_->fit_to(scene_of(map_->scene().grid, play_.line));
    }
}

void PlayView::go_to(std::size_t beats) {
    slider_->setValue(static_cast<int>(beats));
}

void PlayView::show_beat() {
    const auto beats = static_cast<std::size_t>(slider_->value());
    const auto state_after = [this](std::size_t count) {
        return count > 0 ? play_.line.at(count - 1).after : FightState::start_of(play_.fight);
    };
    map_->change_scene([&](MapScene& scene) {
        scene = {};
        scene.load(content_, owner_);
        if (play_.fight.board) {
            scene.show_moment(play_.fight, state_after(beats));
        }
        if (beats > 0 && state_after(beats - 1).cell != state_after(beats).cell) {
            scene.path = {state_after(beats - 1).cell, state_after(beats).cell};
        }
        for (const auto cell : play_.marked) {
            scene.shades[cell] = {QColor(0xdfe5ea), "–"};
        }
    });
    count_->setText(play_.line.empty() ? QString()
                                       : QStringLiteral("%1 / %2").arg(beats).arg(play_.line.size()));
    caption_->setText(beats > 0 ? beat_words(beats - 1, state_after(beats - 1))
                      : play_.line.empty()
                          ? play_.title
                          : translated(phrase("%1, in %2 (beat|beats). Step through it with the slider."),
                                       play_.title.toStdString(), play_.line.size()));
    caption_->setToolTip(plain_tooltip(caption_->text()));
}

QString PlayView::beat_words(std::size_t beat, const FightState& before) const {
    const auto& [intent, action, after] = play_.line.at(beat);
    const auto played = resolve(play_.fight, before, intent, action);
    const QStringList intents{tr("It means to go north."), tr("It means to go east."),
                              tr("It means to go south."), tr("It means to go west."),
                              tr("It means to stay.")};
    QStringList words{intents.at(static_cast<int>(intent)),
                      tr("Angler: %1.").arg(translated(action_words(action)))};
    if (const auto key = std::ranges::find(play_.key_beats, beat, &KeyBeat::beat);
        key != play_.key_beats.end()) {
        words << tr("A key beat: “%1” looks best, but wins only %2.")
                     .arg(translated(action_words(key->obvious)), percent(key->obvious_chance));
    }
    for (const auto& [happens, what] : {std::pair{played.rammed, tr("It rams.")},
                                        {played.carried != Step::stay, tr("The flow carries it.")},
                                        {after.worn != before.worn, tr("Its cell wears.")}}) {
        if (happens) {
            words << what;
        }
    }
    for (std::size_t index = 0; const auto& own : play_.fight.switches) {
        if (const bool is_on = after.switches.is_on(index); is_on != before.switches.is_on(index)) {
            words << (is_on ? tr("%1 turns on.") : tr("%1 turns off.")).arg(to_qt(own.name));
        }
        ++index;
    }
    words << (played.ending == Ending::landed ? tr("It is landed.")
              : played.is_lost() ? tr("It is lost.")
                                 : tr("Stamina %1 → %2.").arg(before.stamina).arg(after.stamina));
    return words.join(' ');
}

} // namespace creel
