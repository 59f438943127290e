#pragma once

#include "editor/document/document.h"
#include "editor/pages/page.h"
#include "runtime/view/game.h"

#include <QWidget>

class QLabel;

namespace creel {

class PlayerWindow;

/// The player, in a dock. It follows the selection and every edit.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Document& document, Game& game);

    QSize sizeHint() const override { return {350, 330}; }
    /// Null until the panel has been shown, and for good without 3D support.
    PlayerWindow* player() const { return player_; }
    void set_backdrop(Backdrop backdrop);
    /// Casts at the current spot, or at one that has the selected fish.
    void play();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void start_player();
    Subject wanted() const;
    void follow();
    /// Whether the selection is part of a career, which the player then shows.
    bool shows_career() const;

    Document& document_;
    Game& game_;
    /// The place or quest that the career was last taken to.
    RecordKey visited_;
    QLabel* placeholder_;
    PlayerWindow* player_ = nullptr;
    bool started_ = false;
    Backdrop backdrop_ = Backdrop::water;
};

} // namespace creel
