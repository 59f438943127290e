import QtQuick
import Creel.View

// One half of the on-screen d-pad.
Rectangle {
    id: pad

    required property Game game
    required property int direction
    readonly property bool held: finger.pressed || mouse.pressed

    width: 52
    height: 52
    radius: 26
    color: held ? Qt.alpha(Ink.gold, 0.7) : "#70081c2b"
    border.color: "#70ffffff"
    onHeldChanged: game.holdPad(direction, held)

    Accessible.role: Accessible.Button
    Accessible.name: direction < 0 ? qsTr("Steer left") : qsTr("Steer right")

    GameText {
        anchors.centerIn: parent
        text: pad.direction < 0 ? "◀" : "▶"
        size: 20
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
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
