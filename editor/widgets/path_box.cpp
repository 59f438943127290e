#include "editor/widgets/path_box.h"

#include "editor/widgets/widgets.h"

#include <QCoreApplication>
#include <QDir>
#include <QPushButton>

namespace creel {

PathBox::PathBox(const QString& path, const std::function<QString(const QString&)>& browse)
    : box_(new QLineEdit(path)) {
    auto* button = new QPushButton(QCoreApplication::translate("PathBox", "Browse…"));
    button->setAutoDefault(false);
    auto* row = tight(new QHBoxLayout(this), 6);
    row->addWidget(box_);
    row->addWidget(button);
    // Or its label's key would pass it by.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(box_);
    connect(button, &QPushButton::clicked, this, [this, browse] {
        if (const auto chosen = browse(this->path()); !chosen.isEmpty()) {
            box_->setText(chosen);
        }
    });
}

QString PathBox::path() const {
    const auto typed = box_->text().trimmed();
    return typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

} // namespace creel
