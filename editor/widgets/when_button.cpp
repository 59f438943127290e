#include "editor/widgets/when_button.h"

#include "editor/widgets/icons.h"
#include "runtime/core/calendar.h"
#include "runtime/language/text.h"
#include "runtime/words/time_words.h"

#include <QMenu>

#include <algorithm>

namespace creel {
namespace {

struct WhenWords {
    Q_DECLARE_TR_FUNCTIONS(WhenButton)
};

} // namespace

WhenButton::WhenButton(const Document& document, std::function<void(const When&)> choose)
    : document_(document), choose_(std::move(choose)) {
    setObjectName("when");
    setIcon(creel::icon("cloud-sun"));
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(InstantPopup);
    setAccessibleName(WhenWords::tr("Hour, season and weather"));
    setToolTip(accessibleName());
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &WhenButton::fill_menu);
    connect(&document, &Document::content_changed, this, [this] {
        auto kept = when_;
        kept.season = document_.content().find(Season::kind(), kept.season) ? kept.season : "";
        kept.weather = document_.content().find(Weather::kind(), kept.weather) ? kept.weather : "";
        const bool is_gone = isEnabled() && kept != when_;
        show_when(kept);
        if (is_gone) {
            choose_(kept);
        }
    });
    show_when({});
}

void WhenButton::show_when(const When& when) {
    when_ = when;
    const auto words = to_qt(when_words(document_.content(), when)).simplified();
    setText(words.isEmpty() ? WhenWords::tr("Any time")
                            : fontMetrics()
                                  .elidedText(words, Qt::ElideRight, 24 * fontMetrics().averageCharWidth())
                                  .replace('&', "&&"));
}

bool WhenButton::matters_in(const Snapshot& content) {
    return !content.records(Season::kind()).empty() || !content.records(Weather::kind()).empty() ||
           std::ranges::any_of(content.records(Fish::kind()),
                               [](const RecordPtr& fish) { return fish->as<Fish>().when.has_hours(); });
}

void WhenButton::fill_menu() {
    const auto& content = document_.content();
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    auto& hours = *menu()->addMenu(WhenWords::tr("&Hour"));
    add_choice(hours, WhenWords::tr("Any"), {std::nullopt, when_.season, when_.weather});
    for (int hour = 0; hour < BiteTimes::hours_a_day; ++hour) {
        add_choice(hours, to_qt(when_words(content, {hour})), {hour, when_.season, when_.weather});
    }
    auto& seasons = *menu()->addMenu(WhenWords::tr("&Season"));
    add_choice(seasons, WhenWords::tr("Any"), {when_.hour, {}, when_.weather});
    for (const auto& season : content.derived<Calendar>().seasons()) {
        add_choice(seasons, to_qt(season->name()), {when_.hour, season->id(), when_.weather});
    }
    auto& skies = *menu()->addMenu(WhenWords::tr("&Weather"));
    add_choice(skies, WhenWords::tr("Any"), {when_.hour, when_.season, {}});
    for (const auto& weather : content.records(Weather::kind())) {
        add_choice(skies, to_qt(weather->name()), {when_.hour, when_.season, weather->id()});
    }
}

void WhenButton::add_choice(QMenu& submenu, const QString& label, const When& result) {
    auto* action = submenu.addAction(label.simplified().replace('&', "&&"), this, [this, result] {
        show_when(result);
        choose_(result);
    });
    action->setCheckable(true);
    action->setChecked(result == when_);
}

} // namespace creel
