#include "editor/shell/page_tabs.h"

#include "editor/common/icons.h"
#include "editor/pages/depth/depth_page.h"
#include "editor/pages/settings_page.h"
#include "editor/pages/table/table_page.h"

#include <algorithm>

namespace creel {

PageTabs::PageTabs(Document& document, const Game& game)
    : document_(document),
      pages_{new DepthPage(document, game), new TablePage(document), new SettingsPage(document)} {
    setDocumentMode(true);
    for (auto* page : pages_) {
        addTab(page, icon(page->icon_name()), page->title());
    }
    connect(&document, &Document::opened, this,
            [this] { setCurrentIndex(document_.spot() ? 0 : currentIndex()); });
    connect(&document, &Document::selection_changed, this, &PageTabs::follow_selection);
    connect(
        this, &QTabWidget::tabBarClicked, this, [this] { current_page().setFocus(); }, Qt::QueuedConnection);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!current_page().suits(document_.selection())) {
            document_.select(current_page().home());
        }
    });
}

void PageTabs::follow_selection() {
    const auto selection = document_.selection();
    if (!current_page().suits(selection)) {
        auto found = std::ranges::find_if(pages_, [&](const Page* page) { return page->suits(selection); });
        if (found == pages_.end()) {
            found = std::ranges::find_if(pages_, [&](Page* page) { return page->turn_to(selection); });
        }
        setCurrentWidget(found != pages_.end() ? *found : &current_page());
    }
    for (auto* page : pages_) {
        setTabText(indexOf(page), page->title());
    }
}

} // namespace creel
