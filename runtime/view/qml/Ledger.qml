pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// The catch, a row for each kind of fish.
ListView {
    id: ledger

    readonly property int rowHeight: 22
    property bool named: true

    implicitHeight: count * rowHeight
    interactive: height < implicitHeight
    clip: interactive

    delegate: Item {
        id: row

        required property var modelData

        width: ledger.width
        height: ledger.rowHeight

        Image {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            width: 36
            height: 20
            source: row.modelData.image
        }

        GameText {
            anchors.left: picture.right
            anchors.leftMargin: 6
            anchors.right: points.left
            anchors.verticalCenter: parent.verticalCenter
            text: (ledger.named ? row.modelData.name + " " : "") + "×" + row.modelData.count
            color: row.modelData.mythic ? Ink.gold : Ink.plain
            size: 12
        }

        GameText {
            id: points

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            text: row.modelData.points
            color: Ink.gold
            font.bold: true
            size: 12
        }
    }
}
