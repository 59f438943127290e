#pragma once

#include "editor/document/document.h"
#include "editor/pages/page.h"
#include "editor/widgets/latest_job.h"
#include "editor/widgets/when_button.h"
#include "runtime/pipeline/balance/balance.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;
class QStackedWidget;
class QTabBar;

namespace creel {

class EconomyView;
class GearButton;
class IdBox;
class PaceList;
class RecordBox;
class SpotResults;
class TargetList;
class TierList;

/// What bots make of one spot, of the tiers, and of the whole career. They play again after each edit.
class BalancePage : public Page {
    Q_OBJECT

public:
    explicit BalancePage(Document& document);

    QString title() const override { return tr("Balance"); }
    std::string_view icon_name() const override { return "bar-chart-line"; }
    bool suits(const Selection& /*selection*/) const override { return false; }
    bool keeps(const Selection& selection) const override;
    Selection home() const override {
        return {.record = document_.spot() ? document_.spot()->key() : RecordKey()};
    }
    Backdrop backdrop() const override { return Backdrop::map; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* make_tool_row();
    QWidget* make_trial_row();
    void take_up(const Trial& trial);
    Trial trial() const;

    void refresh();
    /// Each of these gives why it cannot, or nothing.
    QString run_spot();
    QString run_tiers();
    QString run_career();
    QString run_economy();
    QString run_targets();
    void show_career(const CareerPace& pace);
    void show_progress();

    Document& document_;
    QTabBar* tabs_;
    QComboBox* bot_;
    QSpinBox* gear_tier_;
    RecordBox* spots_;
    GearButton* gear_;
    IdBox* bait_;
    QSpinBox* level_;
    QSpinBox* runs_;
    QCheckBox* night_;
    WhenButton* when_;
    QWidget* trial_row_ = nullptr;
    QStackedWidget* views_;
    SpotResults* results_;
    TierList* tiers_;
    PaceList* pace_;
    EconomyView* economy_;
    TargetList* targets_;
    QLabel* obstacle_;
    QLabel* status_;

    std::string spot_;
    std::vector<std::string> loadout_;
    int seed_ = 1;
    QTimer ticker_;
    LatestJob job_;
};

} // namespace creel
