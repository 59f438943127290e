#pragma once

#include <QLabel>

namespace creel {

/// One line of muted text that takes the room it is given. What is cut off can be read in its tooltip.
class LineLabel : public QLabel {
public:
    LineLabel();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace creel
