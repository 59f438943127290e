import QtQuick
import Creel.View

Item {
    id: player

    required property Game game
    required property Stage stage
    required property Hud hud
    required property Diorama diorama
    required property FightHud fightHud
    required property FightControls controls
    required property TackleBox tackle
    /// The screens are laid out for a small window, and grow with a large one.
    readonly property real zoom: Math.max(Math.min(1, width / 330), Math.min(width / 400, height / 560))

    /// How much of the screens' top and bottom the panels cover.
    readonly property real above: game.screen === Game.Menu ? 60 : game.screen === Game.Ready ? 6 : 68
    readonly property real below: game.screen === Game.Menu ? menu.panelHeight : game.screen === Game.Ready ? caption.height + 10 : 62

    onAboveChanged: framing.restart()
    onBelowChanged: framing.restart()
    onWidthChanged: framing.restart()
    onHeightChanged: framing.restart()

    // A moment later, since the panels settle their heights in several steps.
    Timer {
        id: framing

        interval: 1
        onTriggered: player.diorama.clear = Qt.rect(0, player.above * player.zoom, player.width, player.height - (player.above + player.below) * player.zoom)
    }

    Water {
        anchors.fill: parent
        stage: player.stage
        diorama: player.diorama
        showsBoard: player.game.showsBoard
    }

    MouseArea {
        anchors.fill: parent
        enabled: player.game.diving
        onPressed: player.game.aimAt(player.stage.feetAt(mouseX))
        onPositionChanged: player.game.aimAt(player.stage.feetAt(mouseX))
    }

    Item {
        id: screens

        width: player.width / player.zoom
        height: player.height / player.zoom
        scale: player.zoom
        transformOrigin: Item.TopLeft

        DiveHud {
            anchors.fill: parent
            visible: player.game.diving
            game: player.game
            hud: player.hud
        }

        FightScreen {
            anchors.fill: parent
            visible: player.game.screen === Game.Playing && !player.game.diving
            game: player.game
            hud: player.fightHud
            controls: player.controls
            zoom: player.zoom
        }

        Popups {
            id: popups

            anchors.fill: parent
            visible: player.game.screen === Game.Playing
        }

        PauseScreen {
            anchors.horizontalCenter: parent.horizontalCenter
            y: screens.height - height - 70
            visible: player.game.paused
            game: player.game
        }

        Caption {
            id: caption

            tackle: player.tackle
            x: 8
            y: screens.height - height - 8
            width: screens.width - 16
            visible: player.game.screen === Game.Ready || player.game.screen === Game.Portrait
            game: player.game
            hud: player.hud
        }

        SpotMenu {
            id: menu

            tackle: player.tackle
            anchors.fill: parent
            visible: player.game.screen === Game.Menu
            game: player.game
            hud: player.hud
        }

        ResultScreen {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.min(screens.height * 0.36, screens.height - height - 8)
            width: Math.min(screens.width - 16, 380)
            visible: player.game.screen === Game.Result
            room: screens.height - 16
            tackle: player.tackle
            game: player.game
            hud: player.hud
        }

        TackleScreen {
            anchors.horizontalCenter: parent.horizontalCenter
            y: screens.height - height - 8
            width: Math.min(screens.width - 12, 400)
            visible: player.tackle.open
            room: screens.height - 16
            tackle: player.tackle
        }

        Panel {
            objectName: "notice"
            x: 8
            y: 8
            width: screens.width - 16
            height: notice.height + 14
            color: player.hud.notice !== "" ? "#f0803018" : "#d0081c2b"
            visible: player.hud.notice !== "" || player.game.screen === Game.Blank

            GameText {
                id: notice

                x: 10
                y: 7
                width: parent.width - 20
                text: player.hud.notice !== "" ? player.hud.notice : qsTr("Select a fish to see it swim, or a spot to cast there.")
                wrapMode: Text.Wrap
                maximumLineCount: 4
                size: 12
            }
        }
    }

    Connections {
        function onPopped(text: string, colour: color, at: point, grand: bool) {
            popups.pop(text, colour, at.x / player.zoom, at.y / player.zoom, grand);
        }

        target: player.hud
    }

    Connections {
        function onPopped(text: string, colour: color, at: point, grand: bool) {
            popups.pop(text, colour, at.x / player.zoom, at.y / player.zoom, grand);
        }

        target: player.fightHud
    }
}
