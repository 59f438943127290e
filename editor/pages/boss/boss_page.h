#pragma once

#include "editor/pages/page.h"

#include <functional>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace creel {

class DifficultyList;
class Game;
class GearButton;
class PlayView;
class RecordBox;
class StaminaBar;
class TacticList;
class VerdictBanner;

/// One boss: its phases, loadout and tactics, the verdict on each, how hard it is, and the plays behind those
/// figures.
class BossPage : public Page {
    Q_OBJECT

public:
    BossPage(Document& document, Game& game, std::function<void()> reveal_player);

    QString title() const override { return tr("Boss"); }
    std::string_view icon_name() const override { return "trophy"; }
    bool suits(const Selection& selection) const override;
    bool keeps(const Selection& selection) const override;
    Selection home() const override;
    Backdrop backdrop() const override { return Backdrop::map; }
    bool point_at_selected_field() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_tool_row();
    QWidget* make_workspace();
    /// Null unless it is of the present content.
    std::shared_ptr<const Proof> current_proof() const;
    void refresh();
    void show_answers();
    void show_line();
    void watch(const std::optional<Tactic>& without);
    void watch_difficulty();
    void press_verdict_button();

    Document& document_;
    Game& game_;
    std::function<void()> reveal_player_;
    RecordBox* bosses_;
    VerdictBanner* verdict_;
    QPushButton* verdict_button_;
    StaminaBar* stamina_;
    GearButton* loadout_;
    TacticList* tactics_;
    DifficultyList* difficulty_;
    QTabWidget* lists_;
    PlayView* play_;
    QLabel* empty_hint_;
    QStackedWidget* states_;
    QList<QAction*> boss_actions_;
    QAction* remove_phase_ = nullptr;
    QAction* generate_ = nullptr;
};

} // namespace creel
