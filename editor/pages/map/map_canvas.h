#pragma once

#include "editor/document/document.h"
#include "editor/pages/map/map_view.h"
#include "editor/pages/map/stroke.h"

namespace creel {

/// A map view that edits. A gesture shows at once, and becomes one undo step when it ends.
class MapCanvas : public MapView {
    Q_OBJECT

public:
    explicit MapCanvas(Document& document);

    /// The record may be null, or have no map.
    void show_map(const RecordPtr& owner);
    const RecordPtr& owner() const { return owner_; }

    /// False for a map that is too large, or partly unread: painting would lose the rest.
    bool is_editable() const;
    Tool tool() const { return tool_; }
    void set_tool(Tool tool);
    const Grid& stamp() const { return stamp_; }
    /// It also goes back to the last tool that paints.
    void set_stamp(Grid stamp);
    /// Where the pointer or the keyboard is, if that is on the map.
    std::optional<Cell> pointed_at() const;
    void point_at(Cell cell);
    /// A position in the scene's markers.
    std::optional<std::size_t> marker() const { return marker_; }
    void select_marker(std::optional<std::size_t> marker);

Q_SIGNALS:
    /// The tool, the stamp or the selected marker.
    void choice_changed();
    void pointer_moved();

protected:
    void paint_cells(QPainter& painter) override;
    void paint_on_top(QPainter& painter) override;
    bool pans(const QMouseEvent& press) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Drag {
        Tool tool = Tool::brush;
        Cell from;
        Cell to;
        /// Every cell that it has passed, for the flow tool.
        std::vector<Cell> way;
    };

    void begin(Tool tool, Cell from);
    void move_to(Cell cell);
    void end();
    void cancel();
    void press_enter();
    void show_flow(std::span<const Cell> way);
    void toggle_block_point(Cell cell);
    void update_ghost();

    Document& document_;
    /// As it was last shown. The scene's is ahead of it while flow is painted.
    Snapshot content_;
    RecordPtr owner_;
    Tool tool_ = Tool::brush;
    Tool last_painter_ = Tool::brush;
    Grid stamp_;
    std::optional<Cell> cursor_;
    std::optional<std::size_t> marker_;
    std::optional<Drag> drag_;
    /// During a drag, what it has painted. Otherwise, what a click would.
    std::optional<Stroke> stroke_;
    /// Where a Shift+click's line starts.
    std::optional<Cell> last_painted_;
    bool space_is_down_ = false;
};

} // namespace creel
