import QtQuick
import Creel.Player

Box {
    id: pad

    property ScreenDrawer drawer
    property string words
    readonly property bool held: visible && (finger.pressed || mouse.pressed)
    readonly property bool hovered: visible && mouse.containsMouse

    onHeldChanged: {
        if (!held)
            drawer.release(objectName);
        else if (finger.pressed)
            drawer.touch(objectName);
        else
            drawer.press(objectName);
    }
    onHoveredChanged: drawer.hover(objectName, hovered)
    Accessible.role: Accessible.Button
    Accessible.name: words

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
    }

    // Two thumbs may be down at once, which a MouseArea cannot tell.
    MultiPointTouchArea {
        anchors.fill: parent
        mouseEnabled: false

        touchPoints: TouchPoint {
            id: finger
        }
    }
}
