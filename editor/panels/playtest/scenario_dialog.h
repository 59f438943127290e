#pragma once

#include "editor/document/document.h"
#include "runtime/core/career/career.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QFormLayout;
class QListWidget;
class QSpinBox;
class QTimeEdit;

namespace creel {

class CountPicker;
class GearButton;
class IdBox;
class SeedBox;

/// Sets up the moment that a tester wants to play from.
class ScenarioDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ScenarioDialog)

public:
    ScenarioDialog(Document& document, Career start, QWidget* parent);

    /// Without a place, it stands for free play at the current spot.
    Career career() const;
    void load(const Record& scenario);

private:
    QSpinBox* add_number(QFormLayout& form, const QString& name, const QString& label, int min, int max);
    QListWidget* make_ticks(const Kind& kind);
    QLayout* make_gear_row();
    QLayout* make_saving_row();
    QLayout* make_figures();
    QLayout* make_choices();
    void list_saved();
    void save();
    void follow_tier(int tier);
    int full_health() const;
    void show_career();
    void follow_fish();
    void follow_place();
    void load_save();

    Document& document_;
    /// It keeps what the form does not show.
    Career start_;
    std::map<QString, QSpinBox*> numbers_;
    IdBox* place_;
    IdBox* bait_;
    IdBox* fish_;
    QTimeEdit* clock_;
    SeedBox* seed_;
    GearButton* gear_;
    QListWidget* quests_;
    QListWidget* bosses_;
    CountPicker* progress_;
    CountPicker* mastery_;
    QComboBox* name_;
    /// Until a tester picks gear, it follows the tier.
    bool has_picked_gear_ = false;
};

} // namespace creel
