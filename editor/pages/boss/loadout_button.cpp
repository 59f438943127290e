#include "editor/pages/boss/loadout_button.h"

#include "content/model/kinds/gear.h"
#include "editor/common/icons.h"
#include "editor/common/record_actions.h"
#include "editor/common/widgets.h"
#include "runtime/view/effect_words.h"
#include "runtime/view/text.h"

#include <QMenu>

#include <algorithm>

namespace creel {

LoadoutButton::LoadoutButton(Document& document) : document_(document) {
    setObjectName("loadout");
    setAccessibleName(tr("Loadout"));
    setIcon(creel::icon("tools"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    connect(menu(), &QMenu::aboutToShow, this, &LoadoutButton::fill_menu);
}

void LoadoutButton::show_boss(const RecordPtr& boss) {
    boss_ = boss;
    QStringList names;
    for (const auto& id : boss->as<Boss>().loadout) {
        names << name_of(document_.content(), Gear::kind(), id).simplified();
    }
    setText(names.isEmpty() ? tr("No gear: choose a loadout") : names.join(", ").replace('&', "&&"));
    setToolTip(plain_tooltip(translated(Boss::table().find("loadout")->help) + '\n' + names.join(", ")));
}

void LoadoutButton::fill_menu() {
    const auto all = document_.content().records(Gear::kind());
    std::vector pieces(all.begin(), all.end());
    std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) {
        return std::pair(piece->as<Gear>().slot, piece->as<Gear>().tier);
    });
    menu()->clear();
    for (std::optional<GearSlot> slot; const auto& piece : pieces) {
        const auto& gear = piece->as<Gear>();
        if (std::exchange(slot, gear.slot) != gear.slot) {
            menu()->addSection(translated(slot_label(gear.slot)));
        }
        auto* action = menu()->addAction(to_qt(gear.name).simplified().replace('&', "&&"), this,
                                         [this, piece] { toggle(piece); });
        action->setToolTip(plain_tooltip(effect_words(document_.content(), gear.effects).join('\n')));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(boss_->as<Boss>().loadout, piece->id()) > 0);
    }
    menu()->addSeparator();
    menu()->addAction(creel::icon("plus-lg"), tr("New Gear…"), this,
                      [this] { ask_to_add(this, document_, Gear::kind()); });
}

void LoadoutButton::toggle(const RecordPtr& gear) {
    const auto* written = boss_->written().find("loadout");
    auto listed = written != nullptr && written->list() != nullptr ? *written->list() : Value::List();
    if (std::erase(listed, Value(gear->id())) == 0) {
        const auto slot = gear->as<Gear>().slot;
        std::erase_if(listed, [&](const Value& id) {
            const auto other =
                id.text() != nullptr ? document_.content().find(Gear::kind(), *id.text()) : nullptr;
            return other && other->as<Gear>().slot == slot && slot != GearSlot::charm;
        });
        listed.emplace_back(gear->id());
    }
    document_.apply({boss_->key(), {"loadout"}, listed});
}

} // namespace creel
