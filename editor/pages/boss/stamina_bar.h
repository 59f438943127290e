#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace creel {

/// A boss's stamina from full to none, cut into its phases. A phase's left edge can be dragged.
class StaminaBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StaminaBar)

public:
    explicit StaminaBar(Document& document);

    void show_boss(const RecordPtr& boss);
    /// In the middle of the longest stretch.
    void add_phase();
    void remove_phase();
    bool has_selected_phase() const { return selected_phase().has_value(); }
    /// Where this stamina is on the bar.
    QPoint point_of(int stamina) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stretch {
        /// None for the fish's own temper.
        std::optional<std::size_t> phase;
        int from = 0;
        int to = 0;
        QString title;
        QString details;
    };

    QRect track() const;
    QRect rect_of(const Stretch& stretch) const;
    int stamina_at(int x) const;
    const Stretch* stretch_at(QPoint point) const;
    const Stretch* edge_at(QPoint point) const;
    std::optional<std::size_t> selected_phase() const;
    void paint_stretch(QPainter& painter, const Stretch& stretch) const;
    void add_phase_at(int stamina);
    void move_phase(std::size_t phase, int stamina, Gesture gesture);
    void open(std::optional<std::size_t> phase);

    Document& document_;
    RecordPtr boss_;
    int stamina_ = 1;
    /// From the left.
    std::vector<Stretch> stretches_;
    std::optional<std::size_t> dragged_;
    Gesture gesture_ = Gesture::none;
};

} // namespace creel
