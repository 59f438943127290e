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
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!current_page().suits(document_.selection())) {
            document_.select(current_page().home());
        }
    });
}

void PageTabs::follow_selection() {
    for (auto* page : pages_) {
        setTabText(indexOf(page), page->title());
    }
    const auto suits = [this](const Page* page) { return page->suits(document_.selection()); };
    if (const auto suited = std::ranges::find_if(pages_, suits);
        !suits(&current_page()) && suited != pages_.end()) {
        setCurrentWidget(*suited);
    }
}

} // namespace creel
