#pragma once

#include "runtime/view/bug_reporter.h"
#include "runtime/view/fight/fight_controls.h"
#include "runtime/view/fight/fight_hud.h"
#include "runtime/view/hud.h"
#include "runtime/view/journey/sheet.h"
#include "runtime/view/lake/lake_hud.h"
#include "runtime/view/lake/lakeside.h"
#include "runtime/view/lake/shore_box.h"
#include "runtime/view/stage.h"
#include "runtime/view/tackle_box.h"

#include <QQuickView>

namespace creel {

class BoardSheet;
class LivePlay;
class RankedPlay;

/// The player: the whole of `creel-player`, and the inside of the editor's dock. It keeps no state of the
/// game.
class PlayerWindow : public QQuickView {
    Q_OBJECT

public:
    /// The game must outlive the window, and so must its leaderboard, if it has one.
    explicit PlayerWindow(Game& game, RankedPlay* ranked = nullptr, LivePlay* live = nullptr);
    PlayerWindow(const PlayerWindow&) = delete;
    PlayerWindow& operator=(const PlayerWindow&) = delete;
    PlayerWindow(PlayerWindow&&) = delete;
    PlayerWindow& operator=(PlayerWindow&&) = delete;
    ~PlayerWindow() override;

    /// Why the scene did not load; empty when it did.
    QString fault() const;
    /// Whether the key is one of the game's. A host that keeps the keyboard focus passes its keys here.
    bool handle_key(const QKeyEvent& event);

Q_SIGNALS:
    void pressed();

protected:
    bool event(QEvent* event) override;

private:
    bool handle_command(int key);
    void choose_neighbour(int offset);

    Game& game_;
    LivePlay* live_;
    Stage stage_;
    Hud hud_;
    Diorama diorama_;
    FightHud fight_hud_;
    FightControls controls_;
    Lakeside lakeside_;
    LakeHud lake_hud_;
    TackleBox tackle_;
    ShoreBox shore_;
    Sheet sheet_;
    BugReporter reporter_{game_};
    std::unique_ptr<BoardSheet> board_;
};

} // namespace creel
