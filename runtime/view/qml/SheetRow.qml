import QtQuick
import Creel.View

Rectangle {
    id: row

    required property var entry
    required property bool current
    readonly property bool locked: entry.reason !== ""

    signal acted
    signal discarded

    height: entry.heading ? 24 : Math.max(button.visible ? 42 : 0, words.height + 10)
    radius: 8
    color: current && !entry.heading ? "#1f445c" : "transparent"

    Image {
        id: picture

        x: 4
        anchors.verticalCenter: parent.verticalCenter
        width: row.entry.image !== "" ? 45 : 0
        height: 25
        source: row.entry.image
    }

    Column {
        id: words

        x: picture.width > 0 ? picture.width + 10 : 6
        y: row.entry.heading ? 8 : (row.height - height) / 2
        width: (bin.visible ? bin.x : button.visible ? button.x : row.width) - x - 6

        Item {
            width: words.width
            height: row.entry.title !== "" ? title.height : 0

            GameText {
                id: title

                width: Math.min(implicitWidth, words.width - Math.min(note.implicitWidth, words.width * 0.6) - 6)
                text: (row.entry.marked ? "✔ " : "") + row.entry.title
                color: row.entry.heading ? "#7fb2cc" : row.entry.marked ? "#c9f3d2" : Ink.plain
                font.bold: true
                font.capitalization: row.entry.heading ? Font.AllUppercase : Font.MixedCase
                size: row.entry.heading ? 10 : 13
            }

            GameText {
                id: note

                x: title.width + 6
                width: words.width - x
                anchors.baseline: title.baseline
                horizontalAlignment: Text.AlignRight
                text: row.entry.note
                color: Ink.gold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 8
                size: 11
            }
        }

        GameText {
            width: words.width
            visible: text !== ""
            text: row.entry.detail
            wrapMode: Text.Wrap
            maximumLineCount: 8
            opacity: 0.82
            size: 11
        }

        GameText {
            width: words.width
            visible: row.locked
            text: row.entry.reason
            color: "#ffb09f"
            wrapMode: Text.Wrap
            size: 11
        }
    }

    GameButton {
        id: bin

        objectName: "discard:" + row.entry.id
        x: button.x - width - 4
        anchors.verticalCenter: parent.verticalCenter
        width: 30
        visible: row.entry.discards
        text: "✕"
        Accessible.name: qsTr("Throw away")
        onClicked: row.discarded()
    }

    GameButton {
        id: button

        objectName: row.entry.id
        x: row.width - width - 4
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(Math.max(80, implicitWidth - 12), row.width / 3)
        visible: text !== ""
        opacity: row.locked ? 0.35 : 1
        primary: row.current && !row.locked
        text: row.entry.verb
        onClicked: row.acted()
    }
}
