#include "editor/widgets/cramped_scroller.h"

#include <QEvent>
#include <QScrollArea>

namespace creel {
namespace {

/// It has no layout, or the scroll area would give wrapping labels all the height that they would like.
class LeastSizeHolder : public QWidget {
public:
    explicit LeastSizeHolder(QWidget* content) : content_(content) { content->setParent(this); }

    QSize minimumSizeHint() const override { return content_->minimumSizeHint(); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        } else if (event->type() == QEvent::Resize) {
            content_->resize(size());
        }
        return QWidget::event(event);
    }

private:
    QWidget* content_;
};

} // namespace

QWidget* scrolling_if_cramped(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setObjectName("cramped_scroller");
    scroller->setWidget(new LeastSizeHolder(content));
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

} // namespace creel
