#pragma once

#include "editor/pages/page.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace creel {

class MapCanvas;
class MapTools;
class PathOverlay;
class RecordBox;
class SwitchList;
class TilePalette;
class TrafficOverlay;
class VerdictBanner;
class WhatIfOverlay;

/// The map of a spot or of a boss, with the tools to paint it and the verdict on its boss.
class MapPage : public Page {
    Q_OBJECT

public:
    explicit MapPage(Document& document);

    QString title() const override { return tr("Spot map"); }
    std::string_view icon_name() const override { return "map"; }
    bool suits(const Selection& selection) const override;
    bool keeps(const Selection& selection) const override;
    bool alone_edits(const Selection& selection) const override {
        return selection.field.starts_with({"map"}) && !selection.field.starts_with({"map", "switches"});
    }
    Selection home() const override;
    Backdrop backdrop() const override { return Backdrop::map; }
    bool point_at_selected_field() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_tool_row();
    QWidget* make_workspace();
    QWidget* make_sharing_bar();
    QWidget* make_empty_state();
    /// The boss's, while one is being worked on; otherwise the spot. Null if there is neither.
    RecordPtr owner() const;
    void add_spot();
    void refresh();
    void show_faults();
    void show_status();

    Document& document_;
    MapCanvas* canvas_;
    MapTools* tools_;
    TilePalette* palette_;
    PathOverlay* path_;
    TrafficOverlay* traffic_;
    WhatIfOverlay* what_if_;
    SwitchList* switches_;
    RecordBox* owners_;
    VerdictBanner* verdict_;
    QStackedWidget* states_;
    QLabel* sharing_ = nullptr;
    QLabel* place_;
    QLabel* advice_;
    QLabel* empty_hint_;
    QPushButton* start_;
    QAction* resize_ = nullptr;
    /// A spot that needs no map has the page only when it is picked here.
    RecordKey picked_;
};

} // namespace creel
