pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Rectangle {
    id: map

    required property Sheet sheet
    /// The names hang below their places, so the bottom needs more room.
    readonly property rect land: Qt.rect(4, 0, width - 8, height - 18)

    radius: 10
    color: "#e9dfc0"
    border.color: "#a58f5c"
    border.width: 2
    clip: true

    Repeater {
        model: map.sheet.roads

        Rectangle {
            required property var modelData
            readonly property real across: (modelData.to.x - modelData.from.x) * map.land.width
            readonly property real down: (modelData.to.y - modelData.from.y) * map.land.height

            x: map.land.x + modelData.from.x * map.land.width
            y: map.land.y + modelData.from.y * map.land.height - height / 2
            width: Math.hypot(across, down)
            height: modelData.open ? 4 : 2
            transformOrigin: Item.Left
            rotation: Math.atan2(down, across) * 180 / Math.PI
            antialiasing: true
            color: modelData.open ? "#b99655" : "#cfc39f"
        }
    }

    Repeater {
        model: map.sheet.places

        Rectangle {
            id: place

            required property var modelData

            objectName: "place:" + modelData.id
            x: map.land.x + modelData.at.x * map.land.width - width / 2
            y: map.land.y + modelData.at.y * map.land.height - height / 2
            width: 26
            height: 26
            radius: 13
            color: modelData.here ? Ink.gold : modelData.open ? "#2d7fa8" : "#b5ae98"
            border.color: modelData.row === map.sheet.current ? "#10202c" : "#fffaf0"
            border.width: 2
            Accessible.role: Accessible.Button
            Accessible.name: modelData.name

            GameText {
                anchors.centerIn: parent
                text: place.modelData.sign
                color: place.modelData.here ? "#2a2000" : "white"
                font.bold: true
            }

            GameText {
                anchors.horizontalCenter: parent.horizontalCenter
                y: place.height
                width: Math.min(110, Math.max(60, place.modelData.room * map.land.width))
                horizontalAlignment: Text.AlignHCenter
                text: place.modelData.name
                color: place.modelData.open ? "#33280f" : "#7d7457"
                font.bold: place.modelData.here
                style: Text.Outline
                styleColor: map.color
                wrapMode: Text.Wrap
                maximumLineCount: 2
                lineHeight: 0.85
                size: 10
            }

            MouseArea {
                anchors.fill: parent
                anchors.margins: -10
                cursorShape: Qt.PointingHandCursor
                onClicked: map.sheet.act(place.modelData.row)
            }
        }
    }
}
