pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Panel {
    id: box

    required property ChoiceBox choices
    /// Whether its summary stands under its title.
    property bool summarised: false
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
        text: box.choices.title
        font.bold: true
        size: 16
    }

    GameText {
        objectName: "summary"
        x: 70
        y: 11
        width: box.width - x - 10
        horizontalAlignment: Text.AlignRight
        visible: box.summarised
        text: box.choices.summary
        color: Ink.gold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        size: 11
    }

    ListView {
        id: rows

        x: 6
        y: 32
        width: box.width - 12
        height: Math.min(count * 48, box.room - 80 - story.height)
        clip: true
        model: box.choices.rows
        highlightMoveDuration: 0
        currentIndex: box.choices.current
        onModelChanged: positionViewAtIndex(box.choices.current, ListView.Contain)

        delegate: Rectangle {
            id: row

            required property var modelData
            required property int index

            width: rows.width
            height: 48
            radius: 8
            color: index === box.choices.current ? "#1f445c" : "transparent"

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

                visible: row.modelData.turns

                x: 56
                width: visible ? 28 : 0
                anchors.verticalCenter: parent.verticalCenter
                text: "◀"
                Accessible.name: qsTr("Previous")
                onClicked: box.choices.turn(row.index, -1)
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
                x: verb.x - width - (verb.visible ? 4 : 0)
                width: visible ? 28 : 0
                visible: row.modelData.turns
                anchors.verticalCenter: parent.verticalCenter
                text: "▶"
                Accessible.name: qsTr("Next")
                onClicked: box.choices.turn(row.index, 1)
            }

            GameButton {
                id: verb

                objectName: "verb" + row.index
                x: row.width - width - 4
                width: visible ? 64 : 0
                anchors.verticalCenter: parent.verticalCenter
                visible: text !== ""
                primary: row.index === box.choices.current
                text: row.modelData.verb
                onClicked: box.choices.act(row.index)
            }
        }
    }

    RollLog {
        id: story

        objectName: "story"
        x: 8
        y: rows.y + rows.height + 2
        width: box.width - 18
        // The buttons must not move when it fills.
        height: box.summarised ? 2 * rowHeight : 0
        model: box.choices.story
    }

    GameButton {
        id: done

        objectName: "done"
        x: 8
        y: story.y + story.height + 4
        width: box.width - 16
        primary: !box.summarised
        text: qsTr("Done")
        key: qsTr("Esc")
        onClicked: box.choices.open = false
    }
}
