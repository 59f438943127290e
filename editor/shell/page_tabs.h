#pragma once

#include "editor/pages/page.h"

#include <QTabWidget>

namespace creel {

class Game;

/// The pages. It keeps the open page and the selection suited to each other.
class PageTabs : public QTabWidget {
    Q_OBJECT

public:
    PageTabs(Document& document, const Game& game);

    Page& current_page() const { return *pages_.at(static_cast<std::size_t>(currentIndex())); }

private:
    void follow_selection();

    Document& document_;
    std::vector<Page*> pages_;
};

} // namespace creel
