import QtQuick
import Creel.View

Rectangle {
    id: button

    property string text
    property string key
    property bool primary: false

    signal clicked

    implicitWidth: label.implicitWidth + (key !== "" ? shortcut.implicitWidth + words.spacing : 0) + 24
    implicitHeight: 34
    radius: 8
    color: Qt.darker(primary ? Ink.gold : "#2d5670", pointer.pressed ? 1.25 : pointer.containsMouse ? 0.9 : 1)

    Accessible.role: Accessible.Button
    Accessible.name: text

    Row {
        id: words

        anchors.centerIn: parent
        spacing: 7

        GameText {
            id: label

            width: Math.min(implicitWidth, button.width - (button.key !== "" ? shortcut.implicitWidth + 24 : 4))

            text: button.text
            color: button.primary ? "#2a2000" : Ink.plain
            font.bold: true
        }

        GameText {
            id: shortcut

            anchors.baseline: label.baseline
            visible: button.key !== ""
            text: button.key
            color: label.color
            opacity: 0.7
            size: 11
        }
    }

    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: button.clicked()
    }
}
