#include "editor/widgets/line_label.h"

#include "editor/widgets/widgets.h"

#include <QEvent>
#include <QStylePainter>

namespace creel {

LineLabel::LineLabel() {
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool LineLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? plain_tooltip(text()) : QString());
    }
    return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    const auto room = contentsRect();
    QStylePainter(this).drawItemText(room, static_cast<int>(alignment()), palette(), isEnabled(),
                                     fontMetrics().elidedText(text(), Qt::ElideRight, room.width()),
                                     foregroundRole());
}

} // namespace creel
