#include "editor/widgets/shrinking_button.h"

#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace creel {

QSize ShrinkingButton::minimumSizeHint() const {
    const auto whole = sizeHint();
    return icon().isNull() ? whole : whole.boundedTo({iconSize().width() + 14, whole.height()});
}

void ShrinkingButton::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionToolButton option;
    initStyleOption(&option);
    if (width() < sizeHint().width() - 8) {
        option.toolButtonStyle = Qt::ToolButtonIconOnly;
    }
    QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
}

} // namespace creel
