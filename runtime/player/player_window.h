#pragma once

#include "runtime/player/scene/scene_drawer.h"
#include "runtime/session/session.h"

#include <QQuickView>

namespace creel {

class ScreenDrawer;

/// Draws a session, and reports keys and touches to it. It is the whole of `creel-player`, and the inside of
/// the editor's dock.
class PlayerWindow : public QQuickView {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit PlayerWindow(Session& session);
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
    /// Whether it is a file that is dragged over the menu of a game that saves.
    bool take_drop(QDropEvent& drop);
    void take(const Command& command);
    void draw();

    Session& session_;
    SceneDrawer scene_;
    /// Null if the QML did not load.
    ScreenDrawer* screen_ = nullptr;
    Connection updates_;
    std::string last_pressed_;
    bool is_double_click_ = false;
};

} // namespace creel
