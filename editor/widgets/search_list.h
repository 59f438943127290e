#pragma once

#include <QFrame>
#include <QIcon>

class QLineEdit;
class QTreeWidget;

namespace creel {

/// A pop-up with a search box over a list. It closes, and deletes itself, once an entry is chosen.
class SearchList : public QFrame {
public:
    struct Entry {
        QIcon icon;
        QString text;
        QString detail;
        /// Without it, the entry is only a message.
        std::function<void()> choose;
        QString tooltip;
    };
    /// The entries for a query, best first. It should stop at about `most_entries`.
    using Search = std::function<std::vector<Entry>(const QString& query)>;
    static constexpr std::size_t most_entries = 200;

    SearchList(const QString& placeholder, Search search, QWidget* parent);

    /// A click, or Shift+Enter, then leaves it open.
    void take_several();
    /// Opens with its top left corner at a point of the screen, or as near as fits.
    void pop_up(QPoint corner, QSize size);
    /// The same, under its parent.
    void drop_down(QSize size);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void choose_current(bool stays_open);

    Search search_;
    std::vector<Entry> entries_;
    QLineEdit* query_;
    QTreeWidget* list_;
    bool takes_several_ = false;
};

} // namespace creel
