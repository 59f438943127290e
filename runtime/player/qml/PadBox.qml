import QtQuick
import Creel.Player

Box {
    id: pad

    property ScreenDrawer drawer
    property string words
    readonly property bool held: visible && (finger.pressed || mouse.pressed)

    onHeldChanged: held ? drawer.press(objectName) : drawer.release(objectName)
    Accessible.role: Accessible.Button
    Accessible.name: words

    MouseArea {
        id: mouse

        anchors.fill: parent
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
