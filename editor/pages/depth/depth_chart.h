#pragma once

#include "editor/document/document.h"
#include "editor/pages/depth/depth_painter.h"

#include <QAbstractScrollArea>

namespace creel {

/// The current spot's bands and layers on a depth ruler. A drag is one undo step, and Esc takes it back.
class DepthChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DepthChart(Document& document);

    void set_time(bool night, const When& when);
    const DepthScene& scene() const { return scene_; }
    /// In the viewport's pixels.
    DepthLayout chart_layout() const;
    const Band* selected_band() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Drag {
        Band band;
        Grip grip = Grip::body;
        Decimal grabbed_at;
        Gesture gesture = Gesture::none;
    };

    void reload();
    void follow_selection();
    void fit_scroll_bar();
    void select(const Band& band, std::optional<Decimal> depth_ft);
    void move_band(const Band& band, Grip grip, Decimal shift, Gesture gesture);
    void nudge(const Band& band, const QKeyEvent& arrow);
    void hover(QPointF point);
    QString tooltip_at(QPointF point) const;

    Document& document_;
    Angler angler_;
    DepthScene scene_;
    DepthMarks marks_;
    std::optional<Drag> drag_;
    /// Any edit but its own ends a drag, since its band may have moved in a list, or gone.
    bool drag_is_editing_ = false;
    /// A held arrow key is one undo step too.
    Gesture key_gesture_ = Gesture::none;
};

} // namespace creel
