#include "editor/window/page_tabs.h"

#include "content/model/kinds/spot.h"
#include "editor/pages/assets/assets_page.h"
#include "editor/pages/bait/bait_page.h"
#include "editor/pages/balance/balance_page.h"
#include "editor/pages/boss/boss_page.h"
#include "editor/pages/depth/depth_page.h"
#include "editor/pages/equipment/equipment_page.h"
#include "editor/pages/languages/languages_page.h"
#include "editor/pages/map/map_page.h"
#include "editor/pages/settings_page.h"
#include "editor/pages/table/table_page.h"
#include "editor/pages/world/world_page.h"
#include "editor/widgets/cramped_scroller.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/tab_order.h"
#include "editor/widgets/theme.h"
#include "runtime/session/session.h"

#include <QScopedValueRollback>
#include <QTabBar>

#include <algorithm>

namespace creel {

PageTabs::PageTabs(Document& document, Session& session)
    : document_(document), pages_{new DepthPage(document, session.game()),
                                  new MapPage(document),
                                  new BossPage(document, session.game(), [this] { Q_EMIT player_wanted(); }),
                                  new BaitPage(document, session.game()),
                                  new EquipmentPage(document),
                                  new WorldPage(document, session.game(), [this] { Q_EMIT player_wanted(); }),
                                  new TablePage(document),
                                  new BalancePage(document),
                                  new SettingsPage(document),
                                  new LanguagesPage(document),
                                  new AssetsPage(document, session)} {
    setDocumentMode(true);
    setElideMode(Qt::ElideRight);
    tabBar()->setProperty(snug_tabs, true);
    tabBar()->setExpanding(true);
    for (auto* page : pages_) {
        addTab(scrolling_if_cramped(page), icon(page->icon_name()), page->title());
    }
    connect(&document, &Document::opened, this, [this] {
        const QScopedValueRollback leading(is_leading_, true);
        setCurrentIndex(document_.spot() ? 0 : currentIndex());
    });
    connect(&document, &Document::selection_changed, this, &PageTabs::follow_selection);
    connect(&document, &Document::field_wanted, this, &PageTabs::follow_selection);
    connect(&document, &Document::content_changed, this, &PageTabs::follow_content);
    connect(this, &QTabWidget::tabBarClicked, this, &PageTabs::focus_page, Qt::QueuedConnection);
    connect(this, &QTabWidget::currentChanged, this, &PageTabs::follow_tab);
}

void PageTabs::focus_page() const {
    auto& page = current_page();
    const auto* main = page.focusProxy();
    if (const auto stops = main != nullptr && main->isVisible() ? QWidgetList() : tab_stops(page);
        stops.isEmpty()) {
        page.setFocus();
    } else {
        (main != nullptr ? stops.back() : stops.front())->setFocus();
    }
}

void PageTabs::resizeEvent(QResizeEvent* event) {
    fit_tabs();
    QTabWidget::resizeEvent(event);
}

/// No title is cut. The icons go first and, if that is not enough, all titles but the open page's.
void PageTabs::fit_tabs() {
    const auto too_wide = [this] { return tabBar()->sizeHint().width() > width(); };
    for (int page = 0; page < count(); ++page) {
        setTabText(page, title_of(page));
        setTabToolTip(page, title_of(page));
        tabBar()->setAccessibleTabName(page, title_of(page));
    }
    setIconSize({16, 16});
    if (too_wide()) {
        setIconSize({0, 0});
    }
    if (too_wide()) {
        setIconSize({16, 16});
        for (int page = 0; page < count(); ++page) {
            setTabText(page, page == currentIndex() ? title_of(page) : QString());
        }
    }
}

void PageTabs::follow_selection() {
    const auto selection = document_.selection();
    auto found = std::ranges::find_if(pages_, [&](const Page* page) { return page->alone_edits(selection); });
    if (found == pages_.end() && !is_leading_ && !current_page().keeps(selection)) {
        found = std::ranges::find_if(pages_, [&](const Page* page) { return page->suits(selection); });
        if (found == pages_.end()) {
            found = std::ranges::find_if(pages_, [&](Page* page) { return page->turn_to(selection); });
        }
    }
    if (found != pages_.end()) {
        setCurrentIndex(static_cast<int>(found - pages_.begin()));
    }
    kept_selection_ = current_page().keeps(document_.selection());
    fit_tabs();
}

/// A spot that changes its way of fishing may belong on another page.
void PageTabs::follow_content() {
    const auto& selection = document_.selection();
    if (kept_selection_ && selection.record.kind == &Spot::kind() && !current_page().keeps(selection)) {
        follow_selection();
    }
}

void PageTabs::follow_tab() {

    if (!is_leading_ && !current_page().keeps(document_.selection())) {
        const QScopedValueRollback leading(is_leading_, true);
        document_.select(current_page().home());
    }
    fit_tabs();
    kept_selection_ = current_page().keeps(document_.selection());
}

} // namespace creel
