#pragma once

#include <QToolButton>

namespace creel {

/// Where there is no room for its words, it shows only its icon.
class ShrinkingButton : public QToolButton {
public:
    ShrinkingButton() { setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed); }

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace creel
