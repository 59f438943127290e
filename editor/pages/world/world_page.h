#pragma once

#include "editor/pages/page.h"
#include "editor/widgets/latest_job.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace creel {

class DiagramView;
class Game;
class StepList;
struct CareerProof;

/// Places and their roads, the chains of quests, what cannot be reached, and the steps to all that can.
class WorldPage : public Page {
    Q_OBJECT

public:
    /// `show_player` brings the player into view.
    WorldPage(Document& document, Game& game, const std::function<void()>& show_player);

    QString title() const override { return tr("World"); }
    std::string_view icon_name() const override { return "signpost-split"; }
    bool suits(const Selection& selection) const override;
    bool keeps(const Selection& selection) const override;
    Selection home() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_tool_row();
    QLayout* make_verdict_row();
    bool shows_places() const;
    /// Null unless one is selected.
    RecordPtr place() const;
    Cell cell_at(QPointF point) const;
    void refresh();
    void follow_selection();
    /// The proof may be null.
    static QString proof_words(const LiveProofs& proofs, const CareerProof* proof);
    void show_verdict();
    void show_steps();
    void drop(const RecordKey& key, QPointF at, const RecordKey& onto, bool as_line);
    void add(Cell cell);

    Document& document_;
    QTabBar* tabs_;
    DiagramView* view_;
    StepList* steps_;
    /// The proof and the goal whose steps are listed.
    std::pair<std::shared_ptr<const CareerProof>, RecordKey> listed_;
    QLabel* verdict_icon_;
    QLabel* verdict_;
    QLabel* note_;
    QLabel* empty_hint_;
    QPushButton* start_;
    QStackedWidget* states_;
    QAction* draw_roads_ = nullptr;
    QAction* add_ = nullptr;
    QList<QAction*> place_actions_;
    LatestJob job_;
};

} // namespace creel
