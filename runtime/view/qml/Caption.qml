import QtQuick
import Creel.View

// Names what the preview shows, and offers the cast.
Panel {
    id: caption

    required property Game game
    required property Hud hud
    required property ChoiceBox tackle
    required property ChoiceBox shore
    readonly property bool ready: game.screen === Game.Ready
    /// The lake has more to say, and more buttons, so they get a row of their own.
    readonly property bool stacked: ready && game.showsLake

    height: (stacked ? words.height + 4 + buttons.height : Math.max(words.height, buttons.height)) + 14

    Column {
        id: words

        x: 12
        y: caption.stacked ? 6 : (caption.height - height) / 2
        width: caption.width - 24 - (caption.ready && !caption.stacked ? buttons.width + 4 : 0)

        GameText {
            width: words.width
            text: caption.hud.title
            font.bold: true
            size: 15
        }

        GameText {
            objectName: "subtitle"
            width: words.width
            visible: text !== ""
            text: caption.game.showsBoard || caption.game.showsLake ? caption.tackle.summary : caption.hud.subtitle
            wrapMode: Text.Wrap
            maximumLineCount: 2
            opacity: 0.85
            size: 11
        }

        GameText {
            width: words.width
            visible: caption.stacked
            text: caption.shore.summary
            color: Ink.gold
            size: 11
        }
    }

    Row {
        id: buttons

        x: caption.width - width - 8
        y: caption.stacked ? caption.height - height - 7 : (caption.height - height) / 2
        spacing: 4
        visible: caption.ready

        GameButton {
            objectName: "shore"
            visible: caption.stacked
            text: qsTr("Shore")
            key: "S"
            onClicked: caption.shore.open = true
        }

        GameButton {
            objectName: "tackle"
            visible: caption.game.showsBoard || caption.stacked
            text: qsTr("Tackle")
            key: caption.stacked ? "T" : ""
            onClicked: caption.tackle.open = true
        }

        GameButton {
            objectName: "cast"
            primary: true
            text: qsTr("Cast")
            key: caption.game.standalone ? qsTr("Space") : "F5"
            onClicked: caption.game.cast()
        }
    }
}
