#pragma once

#include "editor/pages/page.h"

#include <QTabWidget>

namespace creel {

class Session;

/// The pages. It keeps the open page and the selection suited to each other.
class PageTabs : public QTabWidget {
    Q_OBJECT

public:
    PageTabs(Document& document, Session& session);

    Page& page_at(int page) const { return *pages_.at(static_cast<std::size_t>(page)); }
    Page& current_page() const { return page_at(currentIndex()); }

    /// Its tab may be too narrow to show it.
    QString title_of(int page) const { return page_at(page).title(); }

    /// Gives the keyboard to the open page's main widget or, while it is empty, to the button that makes a
    /// start.
    void focus_page() const;

Q_SIGNALS:
    /// A page has started something in the player.
    void player_wanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_tabs();

    void follow_selection();
    void follow_content();
    void follow_tab();

    Document& document_;
    std::vector<Page*> pages_;
    /// While the selection follows the page, and so the page must not follow the selection.
    bool is_leading_ = false;
    bool kept_selection_ = true;
};

} // namespace creel
