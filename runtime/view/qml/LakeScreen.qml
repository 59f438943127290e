pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// A cast's rolls, and then its duel.
Item {
    id: lake

    required property LakeHud hud
    readonly property real panelWidth: Math.min(width - 12, 420)

    MouseArea {
        anchors.fill: parent
        onClicked: lake.hud.hurry()
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 5
        spacing: 4

        Repeater {
            model: lake.hud.sides

            Panel {
                id: side

                required property var modelData
                required property int index

                width: lake.panelWidth / 2 - 2
                height: conditions.y + (conditions.text !== "" ? 16 : 2)

                GameText {
                    x: 7
                    y: 3
                    width: side.width - 14
                    text: side.modelData.name
                    font.bold: true
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 9
                    size: 12
                }

                Meter {
                    objectName: side.index === 0 ? "fishHealth" : "anglerHealth"
                    x: 7
                    y: 20
                    width: side.width - 14
                    height: 14
                    share: side.modelData.share
                    fill: side.index === 0 ? "#d0523f" : "#2e9e63"
                    text: side.modelData.health
                }

                GameText {
                    x: 7
                    y: 36
                    width: side.width - 10
                    text: side.modelData.figures
                    opacity: 0.85
                    size: 10
                }

                GameText {
                    id: conditions

                    x: 7
                    y: 49
                    width: side.width - 14
                    text: side.modelData.conditions
                    color: "#e6ccff"
                    font.bold: true
                    size: 10
                }
            }
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: lake.height - height - 6
        width: lake.panelWidth
        height: log.height + 10 + (moves.count > 0 ? buttons.height + 4 : 0)
        visible: log.count + moves.count > 0

        RollLog {
            id: log

            objectName: "log"
            x: 6
            y: 5
            width: lake.panelWidth - 14
            mostRows: Math.max(2, Math.floor((lake.height * 0.42 - (moves.count > 0 ? 50 : 0)) / rowHeight))
            face: lake.hud.face
            model: lake.hud.story
        }

        Row {
            id: buttons

            x: 6
            y: log.y + log.height + 3
            spacing: 4
            opacity: lake.hud.awaitsMove ? 1 : 0.45

            Repeater {
                id: moves

                model: lake.hud.moves

                GameButton {
                    required property var modelData

                    objectName: "move" + modelData.code
                    width: (lake.panelWidth - 8) / moves.count - buttons.spacing
                    primary: modelData.code === 0
                    text: modelData.label
                    key: width > 96 ? modelData.key : ""
                    onClicked: lake.hud.pressMove(modelData.code)
                }
            }
        }
    }
}
