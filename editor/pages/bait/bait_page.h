#pragma once

#include "editor/pages/bait/odds_table.h"
#include "editor/pages/page.h"
#include "editor/widgets/latest_job.h"

#include <QTimer>

#include <memory>

class QComboBox;
class QLabel;
class QSpinBox;
class QTabWidget;

namespace creel {

class DiceForm;
class Game;
class GearButton;
class HeatMap;
class RecordBox;
class ZoneForm;

/// What every bait does at a spot, and the tables behind that. The angler is the player's.
class BaitPage : public Page {
    Q_OBJECT

public:
    BaitPage(Document& document, Game& game);
    QString title() const override { return tr("Bait"); }
    std::string_view icon_name() const override { return "percent"; }
    bool suits(const Selection& selection) const override;
    bool keeps(const Selection& selection) const override;
    Selection home() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_tool_row();
    void add_tabs();
    /// Less what play has brought, which no odds depend on.
    Angler angler() const;
    void choose_bait(const std::string& bait);
    void follow_selection();
    void refresh();
    void show_angler(const RecordPtr& spot, const Angler& angler);
    void survey(const RecordPtr& spot, const Angler& angler);
    void show_odds();

    Document& document_;
    Game& game_;
    RecordBox* spots_;
    GearButton* gear_;
    QSpinBox* level_;
    QComboBox* cap_;
    QTabWidget* tabs_;
    QLabel* hint_;
    HeatMap* bites_ = nullptr;
    HeatMap* contests_ = nullptr;
    ZoneForm* zones_ = nullptr;
    DiceForm* dice_ = nullptr;
    Angler shown_angler_;
    Survey survey_;
    /// Changes are shown against this content, until the spot, the angler or the selection changes.
    std::optional<Snapshot> baseline_;
    DuelOddsCache odds_cache_;
    /// Takes the last odds off the screen when the new ones are slow to come.
    QTimer stale_odds_;
    LatestJob job_;
};

} // namespace creel
