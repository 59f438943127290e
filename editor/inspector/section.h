#pragma once

#include "content/model/json/path.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace creel {

/// A titled part of a form that folds away.
class Section : public QWidget {
    Q_OBJECT
public:
    Section(Path path, const QString& help, bool open);

    const Path& path() const { return path_; }
    QBoxLayout& body() { return *body_layout_; }
    /// For buttons beside the title.
    QBoxLayout& header() { return *header_; }
    void set_title(const QString& title);
    bool is_open() const;
    void set_open(bool open);

Q_SIGNALS:
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Path path_;
    QToolButton* title_;
    QWidget* body_;
    QBoxLayout* header_;
    QBoxLayout* body_layout_;
};

} // namespace creel
