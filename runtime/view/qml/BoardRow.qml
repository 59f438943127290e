import QtQuick
import Creel.View

// A run, with the button that plays it back.
Rectangle {
    id: row

    required property var entry
    required property int position
    required property bool current

    signal watched

    height: 31
    radius: 7
    clip: true
    color: entry.mine ? "#4a4a2c" : current ? "#1f445c" : "transparent"
    border.color: entry.mine ? Ink.gold : "transparent"

    GameText {
        id: rank

        x: Math.max(6, 30 - width)
        anchors.verticalCenter: parent.verticalCenter
        text: row.entry.rank
        color: "#9fe3f5"
        font.bold: true
        size: 13
    }

    GameText {
        id: title

        x: rank.text !== "" ? rank.x + rank.width + 10 : 6
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, score.x - x - note.width - 14)
        text: row.entry.title
        font.bold: true
        size: 13
    }

    GameText {
        id: note

        x: title.x + title.width + 7
        anchors.baseline: title.baseline
        text: row.entry.note
        opacity: 0.7
        size: 10
    }

    GameText {
        id: score

        x: button.x - width - 10
        anchors.verticalCenter: parent.verticalCenter
        text: row.entry.score
        color: Ink.gold
        font.bold: true
    }

    GameButton {
        id: button

        objectName: "watch" + row.position
        x: row.width - width - 3
        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(84, implicitWidth)
        height: 25
        text: qsTr("Watch")
        key: row.current ? "⏎" : ""
        onClicked: row.watched()
    }
}
