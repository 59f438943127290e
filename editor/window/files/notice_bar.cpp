#include "editor/window/files/notice_bar.h"

#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"

#include <QPainter>

namespace creel {

NoticeBar::NoticeBar(const QString& name, const QString& verb, const std::function<void()>& act)
    : text_(plain_label()) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* button = new QPushButton(verb);
    connect(button, &QPushButton::clicked, this, act);
    auto* row = tight(new QHBoxLayout(this), 8, {12, 4, 6, 4});
    row->addWidget(text_, 1);
    row->addWidget(button);
    hide();
}

void NoticeBar::say(const QString& text) {
    text_->setText(text);
    setVisible(!text.isEmpty());
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), with_alpha(severity_colour(Severity::warning), 45));
    painter.fillRect(0, 0, 4, height(), severity_colour(Severity::warning));
}

} // namespace creel
