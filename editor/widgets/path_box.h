#pragma once

#include <QWidget>

class QLineEdit;

namespace creel {

/// A path that can be typed, with a button to browse for it.
class PathBox : public QWidget {
public:
    /// `browse` is given the path so far, and answers with another, or with nothing.
    PathBox(const QString& path, const std::function<QString(const QString&)>& browse);

    QLineEdit& box() { return *box_; }
    /// With `~` expanded.
    QString path() const;

private:
    QLineEdit* box_;
};

} // namespace creel
