import QtQuick
import Creel.View

// Names what the preview shows, and offers the cast.
Panel {
    id: caption

    required property Game game
    required property Hud hud
    required property TackleBox tackle

    height: Math.max(words.height, cast.height) + 14

    Column {
        id: words

        x: 12
        anchors.verticalCenter: parent.verticalCenter
        width: caption.width - 24 - (cast.visible ? cast.width + 4 : 0) - (pick.visible ? pick.width + 4 : 0)

        GameText {
            width: words.width
            text: caption.hud.title
            font.bold: true
            size: 15
        }

        GameText {
            width: words.width
            visible: text !== ""
            text: caption.game.showsBoard ? caption.tackle.summary : caption.hud.subtitle
            wrapMode: Text.Wrap
            maximumLineCount: 2
            opacity: 0.85
            size: 11
        }
    }

    GameButton {
        id: pick

        objectName: "tackle"
        anchors.right: cast.left
        anchors.rightMargin: 4
        anchors.verticalCenter: parent.verticalCenter
        visible: cast.visible && caption.game.showsBoard
        text: qsTr("Tackle")
        onClicked: caption.tackle.open = true
    }

    GameButton {
        id: cast

        objectName: "cast"
        anchors.right: parent.right
        anchors.rightMargin: 8
        anchors.verticalCenter: parent.verticalCenter
        visible: caption.game.screen === Game.Ready
        primary: true
        text: qsTr("Cast")
        key: "F5"
        onClicked: caption.game.cast()
    }
}
