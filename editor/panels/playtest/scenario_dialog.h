#pragma once

#include "editor/document/document.h"
#include "runtime/core/career/career.h"

#include <QCoreApplication>
#include <QDialog>

class QFormLayout;
class QListWidget;
class QSpinBox;
class QTimeEdit;

namespace creel {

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

private:
    QSpinBox* add_number(QFormLayout& form, const QString& name, const QString& label, int min, int max);
    QListWidget* make_ticks(const Kind& kind);
    QLayout* make_gear_row();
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
};

} // namespace creel
