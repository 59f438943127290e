pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// Rolls with their dice and their sums, the latest last.
ListView {
    id: log

    /// What a die that is still rolling shows.
    property int face: 20
    property int mostRows: 4
    readonly property int rowHeight: 32

    height: Math.min(count, mostRows) * rowHeight
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    onModelChanged: positionViewAtEnd()
    onHeightChanged: positionViewAtEnd()

    delegate: Item {
        id: row

        required property var modelData
        required property int index

        width: log.width
        height: log.rowHeight
        opacity: index >= log.count - 4 ? 1 : 0.7

        Die {
            x: 21
            y: 10
            scale: 0.68
            opacity: 0.55
            text: row.modelData.spare
        }

        Die {
            x: 3
            y: 4
            rotation: row.modelData.rolling ? log.face * 47 % 60 - 30 : 0
            text: row.modelData.rolling ? log.face : row.modelData.die
        }

        GameText {
            x: 46
            y: 1
            width: outcome.x - x - 6
            text: row.modelData.title
            font.bold: true
            size: 12
        }

        GameText {
            id: outcome

            x: row.width - width - 2
            y: 1
            width: Math.min(implicitWidth, row.width * 0.55)
            text: row.modelData.outcome
            color: row.modelData.colour
            font.bold: true
            size: 12
        }

        GameText {
            x: 46
            y: 16
            width: row.width - x
            height: 14
            text: row.modelData.sum
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            elide: Text.ElideMiddle
            opacity: 0.85
            size: 10
        }
    }

    component Die: Item {
        id: die

        property string text

        width: 24
        height: 24
        visible: text !== ""

        Rectangle {
            anchors.centerIn: parent
            width: 21
            height: 21
            rotation: 45
            radius: 4
            antialiasing: true
            color: die.text === "20" ? Ink.gold : die.text === "1" ? "#ff9a8a" : "#e8f1f5"
        }

        GameText {
            anchors.centerIn: parent
            text: die.text
            color: "#10202c"
            font.bold: true
            size: 12
        }
    }
}
