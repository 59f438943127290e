#pragma once

#include "editor/pages/page.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace creel {

class DiagramView;

/// Places and their roads, the chains of quests, and what cannot be reached.
class WorldPage : public Page {
    Q_OBJECT

public:
    explicit WorldPage(Document& document);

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
    void show_verdict();
    void drop(const RecordKey& key, QPointF at, const RecordKey& onto, bool as_line);
    void add(Cell cell);

    Document& document_;
    QTabBar* tabs_;
    DiagramView* view_;
    QLabel* verdict_icon_;
    QLabel* verdict_;
    QLabel* note_;
    QLabel* empty_hint_;
    QPushButton* start_;
    QStackedWidget* states_;
    QAction* draw_roads_ = nullptr;
    QAction* add_ = nullptr;
    QList<QAction*> place_actions_;
};

} // namespace creel
