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
    bool is_open() const { return is_open_; }
    void set_open(bool open);
    /// Shows its body for now, whether or not it is open.
    void hold_open(bool held);

Q_SIGNALS:
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void show_body();

    Path path_;
    bool is_open_ = false;
    bool is_held_open_ = false;
    QToolButton* title_;
    QWidget* body_;
    QBoxLayout* header_;
    QBoxLayout* body_layout_;
};

} // namespace creel
