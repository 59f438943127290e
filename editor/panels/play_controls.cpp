#include "editor/panels/play_controls.h"

#include "editor/panels/seed_box.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/when_button.h"
#include "runtime/player/desktop_platform.h"
#include "runtime/player/listen.h"
#include "runtime/session/session.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolBar>

namespace creel {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(PlayControls)
};

} // namespace

void add_play_controls(QMenu& menu, QToolBar& bar, const Document& document, Session& session,
                       const std::function<void()>& play) {
    auto& game = session.game();
    auto* cast = add_command(menu, "play-fill", Words::tr("&Play"), Qt::Key_F5, play);
    auto* pause = add_command(menu, "pause-fill", Words::tr("Pa&use"), Qt::Key_F6,
                              [&game] { game.set_paused(!game.is_paused()); });
    auto* step =
        add_command(menu, "skip-end-fill", Words::tr("Step one &tick"), Qt::Key_F7, [&game] { game.step(); });
    auto* stop =
        add_command(menu, "stop-fill", Words::tr("&Stop"), Qt::SHIFT | Qt::Key_F5, [&game] { game.leave(); });
    menu.addSeparator();
    auto* reroll = add_command(menu, "dice-5", Words::tr("New see&d"), Qt::Key_F8,
                               [&game] { game.set_seed(random_seed()); });
    auto* night = add_command(menu, "moon-stars", Words::tr("&Night"), {},
                              [&game] { game.set_night(!game.is_night()); });
    auto* turns = add_command(menu, "hourglass-split", Words::tr("Turn-&based"), {},
                              [&game] { game.set_turn_based(!game.is_turn_based()); });
    turns->setToolTip(Words::tr("Tile fights wait for each action."));
    auto* mute = add_command(menu, "volume-mute", Words::tr("&Mute"), {},
                             [&session] { session.preferences().toggle(&Settings::sound); });
    mute->setCheckable(true);
    const auto follow_sound = [mute, &session] { mute->setChecked(!session.preferences().settings().sound); };
    listen(session.preferences().changed, mute, follow_sound);
    follow_sound();
    turns->setCheckable(true);
    pause->setCheckable(true);
    night->setCheckable(true);

    auto* seed = new SeedBox;
    seed->setPrefix(Words::tr("Seed "));
    seed->setAccessibleName(Words::tr("Seed"));
    seed->setToolTip(Words::tr("The same seed fills the water with the same fish."));
    seed->setKeyboardTracking(false);
    QObject::connect(seed, &QDoubleSpinBox::valueChanged, seed,
                     [&game, seed] { game.set_seed(seed->seed()); });

    add_with_words(bar, cast);
    bar.addActions({pause, step, stop});
    bar.addWidget(seed);
    bar.addAction(reroll);
    add_with_words(bar, night);
    auto* when = new WhenButton(document, [&game](const When& chosen) { game.set_when(chosen); });
    auto* when_place = bar.addWidget(when);
    add_with_words(bar, turns);
    bar.addAction(mute);

    const auto follow = [=, &game] {
        const bool playing = game.stage() == Stage::playing;
        pause->setEnabled(playing);
        pause->setChecked(game.is_paused());
        step->setEnabled(playing || game.stage() == Stage::ready);
        stop->setEnabled(playing || game.stage() == Stage::result);
        night->setChecked(game.is_night());
        // A career has a clock of its own.
        when_place->setVisible(WhenButton::matters_in(game.content()) && !game.is_in_career());
        when->show_when(game.when());
        turns->setChecked(game.is_turn_based());
        const QSignalBlocker quiet(seed);
        // A career draws each cast's seed from its own.
        seed->setEnabled(!game.is_in_career());
        seed->setValue(game.is_in_career() ? game.career_play().career().seed : game.seed());
    };
    listen(game.changed, seed, follow);
    follow();
}

} // namespace creel
