pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Item {
    id: fight

    required property Game game
    required property FightHud hud
    required property FightControls controls
    /// How much the screens are enlarged: the block points are given in the window's own pixels.
    required property real zoom

    Repeater {
        model: fight.controls.points

        Item {
            id: point

            required property var modelData

            objectName: "point" + modelData.name
            x: modelData.x / fight.zoom - width / 2
            y: modelData.y / fight.zoom - height / 2
            width: 34
            height: 34
            opacity: modelData.covered ? 0.35 : 1

            Accessible.role: Accessible.Button
            Accessible.name: qsTr("Block point %1").arg(modelData.name)

            Rectangle {
                anchors.centerIn: parent
                width: 19
                height: 19
                radius: 5
                color: point.modelData.placed ? "#ff9440" : "#c0081c2b"
                border.color: "#ff9440"
                border.width: 2

                GameText {
                    anchors.centerIn: parent
                    text: point.modelData.name
                    color: point.modelData.placed ? "#2a1400" : "#ffd9b8"
                    font.bold: true
                    size: 11
                }
            }

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor
                onPressed: fight.controls.pressPoint(point.modelData.point)
            }
        }
    }

    FightMeters {
        id: meters

        anchors.horizontalCenter: parent.horizontalCenter
        y: 5
        width: Math.min(fight.width - 12, 420)
        visible: fight.hud.fighting
        hud: fight.hud
    }

    GameText {
        objectName: "advice"
        x: 6
        y: buttons.y - height - 3
        width: fight.width - 12
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: fight.hud.fighting ? fight.controls.hint : qsTr("Waiting for a bite…")
        style: Text.Outline
        styleColor: "#e0081c2b"
        size: 12
    }

    FightButtons {
        id: buttons

        anchors.horizontalCenter: parent.horizontalCenter
        y: fight.height - height - 6
        room: fight.width - 12
        controls: fight.controls
    }

    GameButton {
        x: fight.width - width - 6
        y: meters.y + meters.height + 6
        height: 28
        opacity: 0.75
        visible: fight.game.standalone
        text: "Ⅱ"
        Accessible.name: qsTr("Pause")
        onClicked: fight.game.setPaused(true)
    }
}
