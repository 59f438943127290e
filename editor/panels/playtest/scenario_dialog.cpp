#include "editor/panels/playtest/scenario_dialog.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/scenario.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/store/disk.h"
#include "editor/panels/playtest/count_picker.h"
#include "editor/panels/seed_box.h"
#include "editor/widgets/gear_button.h"
#include "editor/widgets/id_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/core/calendar.h"
#include "runtime/core/career/status.h"
#include "runtime/core/career/step.h"
#include "runtime/language/text.h"
#include "runtime/replay/saved_game.h"
#include "runtime/replay/scenarios.h"
#include "runtime/words/career_words.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTimeEdit>

namespace creel {
namespace {

constexpr int most_money = 1'000'000'000;

std::string id_at(const QListWidget& list, int row) {
    return list.item(row)->data(Qt::UserRole).toString().toStdString();
}

template <class Ids>
void tick(QListWidget& list, const Ids& ids) {
    for (int row = 0; row < list.count(); ++row) {
        list.item(row)->setCheckState(ids.contains(id_at(list, row)) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace

ScenarioDialog::ScenarioDialog(Document& document, Career start, QWidget* parent)
    : QDialog(parent), document_(document), start_(std::move(start)),
      place_(new IdBox("place", tr("Free play at the current spot"))),
      bait_(new IdBox("bait", tr("Bare hook"))), fish_(new IdBox("fish", tr("Any, by the odds"))),
      clock_(new QTimeEdit), seed_(new SeedBox),
      gear_(new GearButton(document,
                           [this](const std::vector<std::string>& gear) {
                               has_picked_gear_ = true;
                               gear_->show_gear(start_.gear = gear);
                           })),
      quests_(make_ticks(Quest::kind())), bosses_(make_ticks(Boss::kind())),
      progress_(new CountPicker(
          tr("A quest's progress"), document.content().records(Quest::kind()),
          [](const Record& quest) { return quest.as<Quest>().goal.count; }, tr("Not taken"))),
      mastery_(new CountPicker(
          tr("Mastery"), document.content().records(Gear::kind()),
          [](const Record& piece) { return piece.as<Gear>().mastery; }, tr("None"))),
      name_(new QComboBox) {
    setObjectName("scenario_dialog");
    setWindowTitle(tr("Scenario"));
    progress_->setObjectName("progress");
    mastery_->setObjectName("mastery");
    auto* columns = tight(new QHBoxLayout, 14);
    columns->addLayout(make_figures());
    columns->addLayout(make_choices(), 1);
    auto* lists = tight(new QVBoxLayout, 2);
    for (const auto& [title, list] :
         {std::pair{tr("Quests done"), quests_}, {tr("Bosses caught"), bosses_}}) {
        lists->addWidget(plain_label(title));
        lists->addWidget(list, 1);
        list->setAccessibleName(title);
    }
    columns->addLayout(lists);
    auto* form = new QFormLayout(this);
    form->addRow(columns);
    form->addRow(make_saving_row());
    add_dialog_buttons(*this, *form, tr("Play"));
    connect(fish_, &QComboBox::activated, this, &ScenarioDialog::follow_fish);
    connect(place_, &QComboBox::currentIndexChanged, this, &ScenarioDialog::follow_place);
    connect(numbers_.at("tier"), &QSpinBox::valueChanged, this, &ScenarioDialog::follow_tier);
    connect(numbers_.at("level"), &QSpinBox::valueChanged, this, [this] {
        auto& health = *numbers_.at("health");
        const bool is_unhurt = health.value() == health.maximum();
        health.setMaximum(full_health());
        health.setValue(is_unhurt ? health.maximum() : health.value());
    });
    show_career();
    numbers_.at("tier")->setFocus();
    numbers_.at("tier")->selectAll();
}

QLayout* ScenarioDialog::make_figures() {
    clock_->setDisplayFormat("HH:mm");
    auto* figures = new QFormLayout;
    add_number(*figures, "tier", tr("&Tier"), 1, 99);
    add_number(*figures, "level", tr("&Level"), 1,
               static_cast<int>(project_rules(document_.content()).duel.levels.size()));
    add_number(*figures, "health", tr("&Health"), 1, 1);
    add_number(*figures, "skill", tr("S&kill"), 0, limits::skill);
    add_number(*figures, "money", tr("&Money"), 0, most_money);
    add_number(*figures, "quest_points", tr("&Quest points"), 0, most_money);
    add_number(*figures, "scales", tr("Sc&ales"), 0, most_money);
    figures->addRow(tr("Cl&ock"), clock_);
    figures->addRow(tr("&Seed"), seed_);
    return figures;
}

QLayout* ScenarioDialog::make_choices() {
    const auto& content = document_.content();
    place_->show_records(content.records(Place::kind()));
    bait_->show_records(content.records(Bait::kind()));
    fish_->show_records(content.records(Fish::kind()));
    auto* form = new QFormLayout;
    auto* gear_label = new QLabel(tr("&Gear"));
    gear_label->setBuddy(gear_);
    form->addRow(gear_label, make_gear_row());
    form->addRow(tr("Master&y"), mastery_);
    form->addRow(tr("&Bait"), bait_);
    form->addRow(tr("&Fish that bites"), fish_);
    form->addRow(tr("&Place"), place_);
    form->addRow(tr("Q&uest under way"), progress_);
    auto* load = new QPushButton(tr("Load a player's sa&ve…"));
    load->setAutoDefault(false);
    load->setEnabled(!is_sandbox(content));
    connect(load, &QPushButton::clicked, this, &ScenarioDialog::load_save);
    form->addRow(QString(), load);
    return form;
}

QLayout* ScenarioDialog::make_saving_row() {
    name_->setObjectName("scenario_name");
    name_->setEditable(true);
    name_->setInsertPolicy(QComboBox::NoInsert);
    name_->setCompleter(nullptr);
    name_->lineEdit()->setPlaceholderText(tr("Pick a saved scenario, or name this one"));
    list_saved();
    auto* label = new QLabel(tr("&Name"));
    label->setBuddy(name_);
    auto* keep = new QPushButton(tr("Sav&e in the project"));
    keep->setObjectName("save_scenario");
    keep->setAutoDefault(false);
    keep->setEnabled(false);
    connect(name_, &QComboBox::editTextChanged, keep,
            [keep](const QString& name) { keep->setEnabled(!name.trimmed().isEmpty()); });
    connect(keep, &QPushButton::clicked, this, &ScenarioDialog::save);
    connect(name_, &QComboBox::activated, this, [this](int row) {
        if (const auto saved =
                document_.content().find(Scenario::kind(), name_->itemData(row).toString().toStdString())) {
            load(*saved);
        }
    });
    auto* row = tight(new QHBoxLayout, 6);
    row->addWidget(label);
    row->addWidget(name_, 1);
    row->addWidget(keep);
    return row;
}

void ScenarioDialog::list_saved() {
    const auto typed = name_->currentText();
    name_->clear();
    for (const auto& saved : document_.content().records(Scenario::kind())) {
        name_->addItem(to_qt(saved->name()), to_qt(saved->id()));
    }
    name_->setCurrentIndex(name_->findText(typed.trimmed()));
}

void ScenarioDialog::save() {
    if (const auto edit =
            save_scenario(document_.content(), name_->currentText().trimmed().toStdString(), career())) {
        document_.apply(*edit);
        list_saved();
    } else {
        show_failure(this, tr("The scenario was not saved."), {.message = edit.error()});
    }
}

void ScenarioDialog::load(const Record& scenario) {
    const auto saved = read_scenario(document_.content(), scenario);
    if (!saved) {
        show_failure(this, tr("The scenario cannot be loaded."), {.message = saved.error()});
        return;
    }
    start_ = *saved;
    has_picked_gear_ = true;
    name_->setCurrentIndex(name_->findData(to_qt(scenario.id())));
    show_career();
}

void ScenarioDialog::follow_tier(int tier) {
    const auto& content = document_.content();
    start_ = at_tier(content, career(), tier);
    if (!has_picked_gear_) {
        start_.gear = tier_loadout(content, tier, Landing::tile);
    }
    show_career();
}

int ScenarioDialog::full_health() const {
    return project_rules(document_.content())
        .duel.levels.at(static_cast<std::size_t>(numbers_.at("level")->value() - 1))
        .hp;
}

Career ScenarioDialog::career() const {
    constexpr int plenty = 99;
    const auto number = [this](const char* name) { return numbers_.at(name)->value(); };
    const CareerStatus status(document_.content(), start_);
    auto career = start_;
    career.tier = number("tier");
    career.skill = number("skill");
    career.inventory.money = number("money");
    career.inventory.quest_points = number("quest_points");
    career.inventory.scales = number("scales");
    if (number("level") != status.level()) {
        career.inventory.xp = status.rules().duel.levels.at(static_cast<std::size_t>(number("level") - 1)).xp;
    }
    career.inventory.wounds = full_health() - number("health");
    career.mastery = mastery_->counts();
    career.quests = progress_->counts();
    career.seed = seed_->seed();
    career.draws = career.seed == start_.seed ? career.draws : 0;
    career.minutes += (clock_->time().msecsSinceStartOfDay() / 60'000) - (career.minutes % minutes_a_day);
    career.place = place_->id();
    if (!career.place.empty()) {
        career.visited.insert(career.place);
    }
    for (const auto& id : career.gear) {
        career.inventory.owned.insert(id);
    }
    career.forced_fish = fish_->id();
    career.bait = bait_->id();
    if (!career.bait.empty()) {
        career.inventory.baits.emplace(career.bait, plenty);
    }
    for (int row = 0; row < quests_->count(); ++row) {
        const auto id = id_at(*quests_, row);
        if (quests_->item(row)->checkState() != Qt::Checked) {
            career.quests_done.erase(id);
        } else if (career.quests_done.emplace(id, 1).second) {
            career.quests.erase(id);
        }
    }
    for (int row = 0; row < bosses_->count(); ++row) {
        career.bosses.erase(id_at(*bosses_, row));
        if (bosses_->item(row)->checkState() == Qt::Checked) {
            career.bosses.insert(id_at(*bosses_, row));
        }
    }
    return career;
}

QSpinBox* ScenarioDialog::add_number(QFormLayout& form, const QString& name, const QString& label, int min,
                                     int max) {
    auto* box = numbers_[name] = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    form.addRow(label, box);
    return box;
}

QListWidget* ScenarioDialog::make_ticks(const Kind& kind) {
    auto* list = new QListWidget;
    list->setObjectName(to_qt(kind.key));
    list->setFixedWidth(11 * fontMetrics().height());
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    for (const auto& record : document_.content().records(kind)) {
        (new QListWidgetItem(to_qt(record->name()).simplified(), list))
            ->setData(Qt::UserRole, to_qt(record->id()));
    }
    return list;
}

QLayout* ScenarioDialog::make_gear_row() {
    auto* fill = new QPushButton(tr("The tie&r's own"));
    fill->setAutoDefault(false);
    gear_->setAutoDefault(false);
    connect(fill, &QPushButton::clicked, this, [this] {
        gear_->show_gear(start_.gear =
                             tier_loadout(document_.content(), numbers_.at("tier")->value(), Landing::tile));
    });
    auto* row = tight(new QHBoxLayout, 6);
    row->addWidget(gear_, 1);
    row->addWidget(fill);
    return row;
}

void ScenarioDialog::show_career() {
    const CareerStatus status(document_.content(), start_);
    const auto& inventory = start_.inventory;
    for (const auto& [name, figure] :
         std::map<QString, std::int64_t>{{"tier", start_.tier},
                                         {"level", status.level()},
                                         {"skill", start_.skill},
                                         {"money", inventory.money},
                                         {"quest_points", inventory.quest_points},
                                         {"scales", inventory.scales}}) {
        if (auto& box = *numbers_.at(name); box.value() != figure) {
            const QSignalBlocker quiet(box);
            box.setValue(static_cast<int>(std::min<std::int64_t>(figure, most_money)));
        }
    }
    numbers_.at("health")->setMaximum(full_health());
    numbers_.at("health")->setValue(full_health() - inventory.wounds);
    mastery_->show_counts(start_.mastery);
    progress_->show_counts(start_.quests);
    seed_->setValue(start_.seed);
    clock_->setTime(QTime(0, 0).addSecs(60 * status.minute_of_day()));
    place_->choose(start_.place);
    bait_->choose(start_.bait);
    fish_->choose(start_.forced_fish);
    gear_->show_gear(start_.gear);
    tick(*quests_, start_.quests_done);
    tick(*bosses_, start_.bosses);
    follow_place();
}

/// Goes to where the fish lives, with its bait if it is a boss.
void ScenarioDialog::follow_fish() {
    const auto& content = document_.content();
    std::string home;
    for (const auto& spot : content.records(Spot::kind())) {
        home = home.empty() && spot->as<Spot>().lists(fish_->id()) ? spot->id() : home;
    }
    for (const auto& boss : content.records(Boss::kind())) {
        if (boss->as<Boss>().fish == fish_->id()) {
            home = boss->as<Boss>().spot;
            bait_->choose(boss->as<Boss>().bait);
        }
    }
    if (const auto place = place_with(content, &Place::spots, home); place && !place_->id().empty()) {
        place_->choose(place->id());
    }
}

void ScenarioDialog::follow_place() {
    for (auto* widget :
         std::initializer_list<QWidget*>{numbers_.at("money"), numbers_.at("quest_points"),
                                         numbers_.at("scales"), quests_, bosses_, mastery_, progress_}) {
        widget->setEnabled(!place_->id().empty());
    }
}

void ScenarioDialog::load_save() {
    const auto path = QFileDialog::getOpenFileName(this, tr("Load a player's save"), {},
                                                   tr("Saved games (*.creelsave);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const auto text = read_file(path, limits::save_bytes);
    const auto saved = text ? read_saved_game(*text, path.toStdString())
                            : io_failure(phrase("Cannot read the saved game %1: %2."), path.toStdString(),
                                         text.error().number);
    if (!saved) {
        show_failure(this, tr("The save cannot be loaded."), saved.error());
        return;
    }
    CareerLog log;
    start_ = saved->career;
    adapt(document_.content(), start_, log);
    show_career();
}

} // namespace creel
