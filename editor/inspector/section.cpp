#include "editor/inspector/section.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QPainter>

namespace creel {

Section::Section(Path path, const QString& help, bool open)
    : path_(std::move(path)), title_(icon_button("chevron-down", plain_tooltip(help))), body_(new QWidget),
      header_(tight(new QHBoxLayout)), body_layout_(tight(new QVBoxLayout(body_), 3, {6, 4, 0, 4})) {
    setObjectName(to_qt(path_.text()));
    title_->setObjectName("title");
    title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title_->setIconSize({10, 10});
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    set_bold(*title_, true);
    header_->addWidget(title_, 1);
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(header_);
    column->addWidget(body_);
    connect(title_, &QToolButton::clicked, this, [this] { set_open(!body_->isVisibleTo(this)); });
    set_open(open);
}

void Section::set_title(const QString& title) {
    title_->setText(QString(title).replace('&', "&&"));
    title_->setAccessibleName(title);
}

void Section::set_open(bool open) {
    is_open_ = open;
    is_held_open_ = false;
    show_body();
}

void Section::hold_open(bool held) {
    if (std::exchange(is_held_open_, held) != held) {
        show_body();
    }
}

void Section::show_body() {
    const bool open = is_open_ || is_held_open_;
    const bool opens = open && !body_->isVisibleTo(this);
    body_->setVisible(open);
    title_->setIcon(icon(open ? "chevron-down" : "chevron-right"));
    if (opens) {
        Q_EMIT opened();
    }
}

void Section::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().midlight());
    painter.drawRoundedRect(header_->geometry(), 3, 3);
}

} // namespace creel
