#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace creel {

/// A warning above the pages, which stays until its cause is gone.
class NoticeBar : public QFrame {
public:
    NoticeBar(const QString& name, const QString& verb, const std::function<void()>& act);

    /// An empty text hides it.
    void say(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
};

} // namespace creel
