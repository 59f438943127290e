import QtQuick
import Creel.View

Item {
    id: dive

    required property Game game
    required property Hud hud

    Rectangle {
        anchors.fill: parent
        visible: dive.hud.stunned
        color: "transparent"
        border.color: "#90ff5a4a"
        border.width: 5
    }

    Panel {
        id: depthPanel

        x: 8
        y: 8
        width: 96
        height: 52

        GameText {
            x: 9
            y: 3
            text: dive.hud.depth
            font.bold: true
            size: 19
        }

        GameText {
            x: 9
            y: 26
            text: dive.hud.bonus
            size: 11
        }

        Meter {
            share: dive.hud.depthShare
            fill: "#6fd6f0"
        }
    }

    GameText {
        anchors.top: depthPanel.bottom
        anchors.topMargin: 4
        x: 14
        width: dive.width / 2
        text: dive.hud.layer
        style: Text.Outline
        styleColor: "#80081c2b"
        size: 11
    }

    Panel {
        id: timerPanel

        x: dive.width - width - 8
        y: 8
        width: 104
        height: 52

        GameText {
            x: 9
            y: 3
            text: dive.hud.timer
            font.bold: true
            size: 19
        }

        GameText {
            x: 9
            y: 26
            text: dive.hud.tally
            size: 11
        }

        Meter {
            share: dive.hud.timeShare
            fill: dive.hud.stunned ? "#ff5a4a" : Ink.gold
        }
    }

    // Low down: the hook rises while there is a catch, so the eye is on the top of the screen.
    Panel {
        anchors.right: timerPanel.right
        anchors.bottom: right.top
        anchors.bottomMargin: 8
        width: timerPanel.width
        height: ledger.height + 8
        visible: ledger.count > 0

        Ledger {
            id: ledger

            objectName: "ledger"
            x: 6
            y: 4
            width: parent.width - 14
            height: Math.min(implicitHeight, dive.height - 150)
            named: false
            model: dive.hud.ledger
        }
    }

    GameText {
        anchors.left: left.right
        anchors.right: right.left
        anchors.margins: 6
        anchors.verticalCenter: left.verticalCenter
        visible: !dive.game.watching
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: dive.hud.hint !== "" ? dive.hud.hint : qsTr("← → or drag to steer")
        opacity: dive.hud.hint !== "" ? 1 : 0.6
        font.bold: dive.hud.hint !== ""
        style: Text.Outline
        styleColor: "#c0081c2b"
        size: dive.hud.hint !== "" ? 15 : 12
    }

    SteerButton {
        id: left

        objectName: "steerLeft"
        visible: !dive.game.watching
        x: 10
        y: dive.height - height - 10
        game: dive.game
        direction: -1
    }

    SteerButton {
        id: right

        objectName: "steerRight"
        visible: !dive.game.watching
        x: dive.width - width - 10
        y: left.y
        game: dive.game
        direction: 1
    }

    GameButton {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        height: 28
        opacity: 0.75
        visible: dive.game.standalone
        text: "Ⅱ"
        Accessible.name: qsTr("Pause")
        onClicked: dive.game.setPaused(true)
    }

    component Meter: Rectangle {
        id: meter

        property real share: 0
        property color fill

        x: 9
        y: 42
        width: parent.width - 18
        height: 4
        color: "#40ffffff"

        Rectangle {
            width: meter.width * meter.share
            height: meter.height
            color: meter.fill
        }
    }
}
