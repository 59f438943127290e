#pragma once

#include "editor/pages/depth/depth_chart.h"
#include "editor/pages/page.h"

class QLabel;
class QToolButton;

namespace creel {

class Game;
class RecordBox;

/// The depth chart of one dive, with the tools to add fish and layers to it.
class DepthPage : public Page {
    Q_OBJECT

public:
    /// The odds are for the preview's time of day.
    DepthPage(Document& document, Game& game);

    QString title() const override { return tr("Depth bands"); }
    std::string_view icon_name() const override { return "bar-chart-steps"; }
    bool suits(const Selection& selection) const override;
    Selection home() const override;
    Backdrop backdrop() const override { return Backdrop::water; }

private:
    QLayout* make_tool_row();
    std::vector<RecordPtr> dives() const;
    void refresh();
    void add_fish();
    void add_layer();
    void remove_selected();

    Document& document_;
    DepthChart* chart_;
    RecordBox* spots_;
    QLabel* hint_;
    QToolButton* add_fish_button_ = nullptr;
    QAction* add_fish_ = nullptr;
    QAction* add_layer_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace creel
