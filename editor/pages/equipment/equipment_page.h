#pragma once

#include "editor/pages/page.h"

class QLabel;
class QStackedWidget;

namespace creel {

class Comparison;
class DiagramView;
class PieceEffects;

/// The tree of gear, by slot and tier, and a comparison of two loadouts.
class EquipmentPage : public Page {
    Q_OBJECT

public:
    explicit EquipmentPage(Document& document);

    QString title() const override { return tr("Gear"); }
    std::string_view icon_name() const override { return "diagram-3"; }
    bool suits(const Selection& selection) const override;
    bool keeps(const Selection& selection) const override;
    Selection home() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_tool_row();
    /// Null unless a piece is selected.
    RecordPtr piece() const;
    void refresh();
    void follow_selection();
    void drop(const RecordKey& key, QPointF at, const RecordKey& onto);
    void set_parent(const RecordKey& key, const std::string& parent);

    Document& document_;
    DiagramView* view_;
    Comparison* comparison_;
    PieceEffects* effects_;
    QLabel* note_;
    QStackedWidget* states_;
    QAction* compare_ = nullptr;
    QList<QAction*> piece_actions_;
};

} // namespace creel
