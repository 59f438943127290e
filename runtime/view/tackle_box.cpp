#include "runtime/view/tackle_box.h"

#include "content/model/kinds/gear.h"
#include "runtime/view/effect_words.h"
#include "runtime/view/text.h"

#include <algorithm>

namespace creel {

TackleBox::TackleBox(Game& game) : game_(game) {
    connect(&game, &Game::changed, this, [this] { set_open(open_); });
}

void TackleBox::set_open(bool open) {
    open_ = open && is_offered();
    current_ = open_ ? std::min(current_, static_cast<int>(choices().size()) - 1) : 0;
    Q_EMIT changed();
}

bool TackleBox::is_offered() const {
    const auto& content = game_.content();
    return game_.run() != nullptr && game_.screen() != Game::Screen::Playing &&
           (game_.run()->plan().board || !content.records(Bait::kind()).empty() ||
            !content.records(Gear::kind()).empty());
}

QVariantList TackleBox::rows() const {
    QVariantList rows;
    for (const auto& row : open_ ? choices() : std::vector<Row>()) {
        const auto& option = row.options[row.picked()];
        rows.push_back(QVariantMap{{"label", row.label}, {"name", option.name}, {"detail", option.detail}});
    }
    return rows;
}

QString TackleBox::summary() const {
    if (!is_offered()) {
        return {};
    }
    const auto& angler = game_.run()->plan().angler;
    const auto tackle = Tackle::of(game_.content(), angler);
    QStringList names{tackle.bait ? to_qt(tackle.bait->name()) : tr("Bare hook")};
    for (const auto& id : tackle.gear) {
        names << name_of(game_.content(), Gear::kind(), id);
    }
    return names.join(" · ");
}

bool TackleBox::handle_key(int key) {
    if (key == Qt::Key_T && is_offered()) {
        set_open(!open_);
        return true;
    }
    if (!open_) {
        return false;
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        turn(current_, key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        current_ = std::max(0, current_ + (key == Qt::Key_Up ? -1 : 1));
        set_open(true);
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter ||
               key == Qt::Key_Space) {
        set_open(false);
    }
    return true;
}

void TackleBox::turn(int row, int direction) {
    const auto all = open_ ? choices() : std::vector<Row>();
    if (row >= 0 && row < std::ssize(all)) {
        current_ = row;
        const auto& turned = all[static_cast<std::size_t>(row)];
        const auto count = turned.options.size();
        turned.options[(turned.picked() + (direction < 0 ? count - 1 : 1)) % count].pick();
    }
}

std::size_t TackleBox::Row::picked() const {
    return static_cast<std::size_t>(std::ranges::find_if(options, &Option::is_picked) - options.begin()) %
           options.size();
}

std::vector<TackleBox::Row> TackleBox::choices() const {
    // The editor's boss is fought with its own loadout.
    if (!game_.subject().boss.empty()) {
        return {pace_row()};
    }
    std::vector rows{bait_row()};
    std::map<GearSlot, std::vector<RecordPtr>> by_slot;
    for (const auto& record : game_.content().records(Gear::kind())) {
        by_slot[record->as<Gear>().slot].push_back(record);
    }
    for (auto& [slot, pieces] : by_slot) {
        std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) { return piece->as<Gear>().tier; });
        const auto per_row = slot == GearSlot::charm ? 1 : pieces.size();
        for (std::size_t first = 0; first < pieces.size(); first += per_row) {
            rows.push_back(gear_row(translated(slot_label(slot)), std::span(pieces).subspan(first, per_row)));
        }
    }
    if (game_.run()->plan().board) {
        rows.push_back(pace_row());
    }
    return rows;
}

TackleBox::Row TackleBox::bait_row() const {
    const auto& plan = game_.run()->plan();
    const auto& content = game_.content();
    Row row{tr("Bait")};
    const auto offer = [&](const std::string& id, const QString& name, const QString& detail) {
        row.options.push_back({name, detail, id == plan.angler.bait,
                               [this, id, gear = plan.angler.gear] { game_.set_tackle(id, gear); }});
    };
    offer({}, tr("Bare hook"), tr("Draws no fish in particular"));
    for (const auto& bait : content.records(Bait::kind())) {
        if (const auto boss = boss_on_bait(content, *plan.spot, bait->id())) {
            offer(bait->id(), to_qt(bait->name()), tr("★ Hooks %1").arg(to_qt(boss->name())));
        } else if (!bait_refusal(content, *plan.spot, bait->id())) {
            QStringList fans;
            for (const auto& fish : find_candidates(content, plan.spot->as<Spot>(), plan.angler)) {
                if (fish.fish->likes == bait->as<Bait>().taste()) {
                    fans << to_qt(fish.fish->name);
                }
            }
            const auto liking =
                fans.isEmpty() ? tr("No favourite here") : tr("Draws %1").arg(fans.join(", "));
            offer(bait->id(), to_qt(bait->name()),
                  (QStringList(liking) + effect_words(content, bait->as<Bait>().effects)).join(" · "));
        }
    }
    return row;
}

TackleBox::Row TackleBox::gear_row(const QString& label, std::span<const RecordPtr> pieces) const {
    const auto& angler = game_.run()->plan().angler;
    auto others = angler.gear;
    std::erase_if(
        others, [pieces](const std::string& id) { return std::ranges::count(pieces, id, &Record::id) > 0; });
    const auto picking = [&](const std::vector<std::string>& gear) {
        return [this, bait = angler.bait, gear] { game_.set_tackle(bait, gear); };
    };
    Row row{
        label,
        {{tr("None"), pieces.size() == 1 ? tr("%1 is at hand").arg(to_qt(pieces.front()->name())) : QString(),
          false, picking(others)}}};
    for (const auto& piece : pieces) {
        auto gear = others;
        gear.push_back(piece->id());
        row.options.push_back({to_qt(piece->name()),
                               effect_words(game_.content(), piece->as<Gear>().effects).join(" · "),
                               std::ranges::count(angler.gear, piece->id()) > 0, picking(gear)});
    }
    return row;
}

TackleBox::Row TackleBox::pace_row() const {
    return {tr("Pace"),
            {{tr("Real time"), tr("The fish keeps its own beat"), !game_.is_turn_based(),
              [this] { game_.set_turn_based(false); }},
             {tr("Turn by turn"), tr("Each beat waits for you"), game_.is_turn_based(),
              [this] { game_.set_turn_based(true); }}}};
}

} // namespace creel
