#include "editor/widgets/gear_button.h"

#include "content/model/kinds/gear.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/words/effect_words.h"

#include <QMenu>
#include <QStyleOptionButton>
#include <QStylePainter>

#include <algorithm>

namespace creel {

GearButton::GearButton(Document& document, Choose choose) : document_(document), choose_(std::move(choose)) {
    setAccessibleName(tr("Gear"));
    setIcon(creel::icon("tools"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(7 * fontMetrics().height());
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    connect(menu(), &QMenu::aboutToShow, this, &GearButton::fill_menu);
}

void GearButton::show_gear(const std::vector<std::string>& gear) {
    gear_ = gear;
    QStringList names;
    for (const auto& id : gear) {
        names << shown_name(document_.content(), Gear::kind(), id).simplified();
    }
    setToolTip(plain_tooltip(names.join(", ")));
    if (names.size() > 3) {
        names = {names.front(), tr("and %1 more").arg(names.size() - 1)};
    }
    setText(names.isEmpty() ? tr("No gear") : names.join(", ").replace('&', "&&"));
}

void GearButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr int icon_and_arrow = 48;
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text =
        fontMetrics().elidedText(text(), Qt::ElideRight, width() - icon_and_arrow, Qt::TextShowMnemonic);
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

void GearButton::fill_menu() {
    const auto all = document_.content().records(Gear::kind());
    std::vector pieces(all.begin(), all.end());
    std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) {
        return std::pair(piece->as<Gear>().slot, piece->as<Gear>().tier);
    });
    menu()->clear();
    for (std::optional<GearSlot> slot; const auto& piece : pieces) {
        const auto& gear = piece->as<Gear>();
        if (std::exchange(slot, gear.slot) != gear.slot) {
            menu()->addSection(translated(slot_label(document_.content(), gear.slot)));
        }
        auto* action = menu()->addAction(to_qt(gear.name).simplified().replace('&', "&&"), this,
                                         [this, piece] { toggle(piece); });
        action->setToolTip(
            plain_tooltip(to_qt(effect_words(translation(), document_.content(), gear.effects)).join('\n')));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(gear_, piece->id()) > 0);
    }
    menu()->addSeparator();
    menu()->addAction(creel::icon("plus-lg"), tr("New Gear…"), this, &GearButton::add_new_piece);
}

void GearButton::add_new_piece() {
    const auto before = document_.content();
    ask_to_add(this, document_, Gear::kind());
    if (const auto made = document_.selected_record(); made && !before.find(made->key())) {
        // Its slot is still to be chosen, so it takes no other's place.
        auto gear = gear_;
        gear.push_back(made->id());
        choose_(gear);
        document_.go_to(made->key(), {"slot"});
    }
}

void GearButton::toggle(const RecordPtr& piece) {
    auto gear = gear_;
    choose_(std::erase(gear, piece->id()) > 0 ? gear : with_piece(document_.content(), gear, *piece));
}

} // namespace creel
