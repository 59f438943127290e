#pragma once

#include "editor/document/document.h"
#include "editor/pages/page.h"
#include "runtime/session/session.h"

#include <QWidget>

class QLabel;

namespace creel {

class PlayerWindow;

/// The player, in a dock. It follows the selection and every edit.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Document& document, Session& session);

    QSize sizeHint() const override { return {350, 330}; }
    /// Null until the panel has been shown, and for good without 3D support.
    PlayerWindow* player() const { return player_; }
    void set_backdrop(Backdrop backdrop);
    /// Casts at the current spot, or at one that has the selected fish.
    void play();

    /// Plays on from this career, at its place.
    void take_up(const Career& career);
    /// Shows a recorded cast: on the content that it was played on, if that is given.
    void show_moment(const Moment& moment, const std::optional<Snapshot>& as_played);
    /// The same for a stretch of a career, at one of its steps.
    void show_run(const Run& run, std::size_t step, const std::optional<Snapshot>& as_played);
    /// Whether the cast on screen came with its content, and whether that is the one shown.
    bool has_played_content() const { return as_played_.has_value(); }
    bool shows_as_played() const { return shows_as_played_; }
    void set_as_played(bool as_played);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void start_player();
    void keep_as_played(const std::optional<Snapshot>& as_played);
    Subject wanted() const;
    void follow();
    /// Whether the selection asks for another scene than the cast or the career on screen.
    bool leads_away() const;
    /// Whether the selection is part of a career, or leaves one as it is.
    bool shows_career() const;

    Document& document_;
    Session& session_;
    Game& game_;
    /// The place or quest that the career was last taken to.
    RecordKey visited_;
    std::optional<Snapshot> as_played_;
    bool shows_as_played_ = false;
    QLabel* placeholder_;
    PlayerWindow* player_ = nullptr;
    bool started_ = false;
    Backdrop backdrop_ = Backdrop::water;
};

} // namespace creel
