import QtQuick
import Creel.Player

MouseArea {
    property ScreenDrawer drawer

    onPressed: drawer.point(mapToItem(null, mouseX, mouseY))
    onPositionChanged: drawer.point(mapToItem(null, mouseX, mouseY))
}
