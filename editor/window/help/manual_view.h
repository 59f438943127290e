#pragma once

#include "editor/window/help/manual.h"

#include <QTextBrowser>

#include <optional>

namespace creel {

/// Shows one page of the manual at a time, follows its links, and remembers the way back.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();
    ManualView(const ManualView&) = delete;
    ManualView& operator=(const ManualView&) = delete;
    ManualView(ManualView&&) = delete;
    ManualView& operator=(ManualView&&) = delete;
    ~ManualView() override;

    const Topic& topic() const { return visits_.at(current_).topic; }
    void go_to(const Topic& topic);
    /// Marks these words wherever they stand.
    void mark(const QStringList& words);

    void backward() override;
    void forward() override;

Q_SIGNALS:
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Visit {
        Topic topic;
        /// Where the reader had scrolled to on leaving.
        std::optional<int> scrolled;
    };

    void follow(const QUrl& link);
    void turn_to(std::size_t visit);
    void show_page();
    void fit_to_width();
    void show_marks();

    std::vector<Visit> visits_;
    std::size_t current_ = 0;
    std::optional<ManualPage> page_;
    QStringList marked_;
};

} // namespace creel
