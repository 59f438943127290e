pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// A button for each yank, showing the way that it would pull now. They act on the press, since the beat does not wait.
Row {
    id: buttons

    required property FightControls controls
    /// The width that they share.
    required property real room
    readonly property real each: Math.min(84, (room + spacing) / Math.max(1, yanks.count + (controls.offersWait ? 1 : 0)) - spacing)

    height: 46
    spacing: 4

    Repeater {
        id: yanks

        model: buttons.controls.yanks

        Key {
            required property var modelData

            objectName: "yank" + modelData.key
            width: buttons.each
            key: modelData.key
            sign: modelData.sign
            label: modelData.label
            cooldown: modelData.cooldown
            ready: modelData.ready
            chosen: modelData.chosen
            onPressed: buttons.controls.pressYank(modelData.kind)
        }
    }

    Key {
        objectName: "wait"
        width: buttons.each
        visible: buttons.controls.offersWait
        sign: "…"
        label: qsTr("Wait (Space)")
        onPressed: buttons.controls.pressWait()
    }

    component Key: Rectangle {
        id: button

        property string key
        property string sign
        property string label
        property int cooldown: 0
        property bool ready: true
        property bool chosen: false
        readonly property color ink: chosen ? "#2a2000" : ready ? Ink.plain : "#8299a6"

        signal pressed

        height: 46
        radius: 8
        color: chosen ? Ink.gold : ready ? "#2d6a8c" : "#16344a"

        Accessible.role: Accessible.Button
        Accessible.name: label

        GameText {
            x: 5
            y: 3
            visible: button.cooldown === 0
            text: button.key
            color: button.ready && !button.chosen ? Ink.gold : button.ink
            font.bold: true
            size: 10
        }

        GameText {
            anchors.horizontalCenter: parent.horizontalCenter
            text: button.cooldown > 0 ? qsTr("in %1").arg(button.cooldown) : button.sign
            y: button.cooldown > 0 ? 6 : 1
            color: button.ink
            font.bold: true
            size: button.cooldown > 0 ? 11 : 18
        }

        GameText {
            x: 1
            y: 21
            width: button.width - 2
            height: 24
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            wrapMode: Text.Wrap
            lineHeight: 0.85
            text: button.label
            color: button.ink
            size: button.width < 56 ? 8 : 10
        }

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onPressed: button.pressed()
        }
    }
}
