pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Panel {
    id: box

    required property TackleBox tackle
    /// The height that it may take. The rows scroll to fit.
    required property real room

    height: done.y + done.height + 8
    color: "#081c2b"

    // Nothing underneath may be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    GameText {
        x: 12
        y: 7
        text: qsTr("Tackle")
        font.bold: true
        size: 16
    }

    ListView {
        id: rows

        x: 6
        y: 32
        width: box.width - 12
        height: Math.min(count * 48, box.room - 80)
        clip: true
        model: box.tackle.rows
        highlightMoveDuration: 0
        currentIndex: box.tackle.current
        onModelChanged: positionViewAtIndex(box.tackle.current, ListView.Contain)

        delegate: Rectangle {
            id: row

            required property var modelData
            required property int index

            width: rows.width
            height: 48
            radius: 8
            color: index === box.tackle.current ? "#1f445c" : "transparent"

            GameText {
                x: 6
                width: 50
                anchors.verticalCenter: parent.verticalCenter
                text: row.modelData.label
                opacity: 0.8
                size: 11
            }

            GameButton {
                id: back

                x: 56
                width: 30
                anchors.verticalCenter: parent.verticalCenter
                text: "◀"
                Accessible.name: qsTr("Previous")
                onClicked: box.tackle.turn(row.index, -1)
            }

            Column {
                anchors.left: back.right
                anchors.right: next.left
                anchors.margins: 6
                anchors.verticalCenter: parent.verticalCenter

                GameText {
                    width: parent.width
                    text: row.modelData.name
                    font.bold: true
                    size: 13
                }

                GameText {
                    width: parent.width
                    visible: text !== ""
                    text: row.modelData.detail
                    wrapMode: Text.Wrap
                    maximumLineCount: 2
                    opacity: 0.8
                    size: 10
                }
            }

            GameButton {
                id: next

                objectName: "next" + row.index
                x: row.width - width - 4
                width: 30
                anchors.verticalCenter: parent.verticalCenter
                text: "▶"
                Accessible.name: qsTr("Next")
                onClicked: box.tackle.turn(row.index, 1)
            }
        }
    }

    GameButton {
        id: done

        objectName: "tackleDone"
        x: 8
        y: rows.y + rows.height + 6
        width: box.width - 16
        primary: true
        text: qsTr("Done")
        key: qsTr("Enter")
        onClicked: box.tackle.open = false
    }
}
