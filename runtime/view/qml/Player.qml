import QtQuick
import Creel.View

Item {
    id: player

    required property Game game
    required property Stage stage
    required property Hud hud
    /// The screens are laid out for a small window, and grow with a large one.
    readonly property real zoom: Math.max(Math.min(1, width / 330), Math.min(width / 400, height / 560))

    Water {
        anchors.fill: parent
        stage: player.stage
    }

    MouseArea {
        anchors.fill: parent
        enabled: player.game.screen === Game.Playing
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
            visible: player.game.screen === Game.Playing
            game: player.game
            hud: player.hud

            Popups {
                id: popups

                anchors.fill: parent
            }
        }

        PauseScreen {
            anchors.horizontalCenter: parent.horizontalCenter
            y: screens.height - height - 70
            visible: player.game.paused
            game: player.game
        }

        Caption {
            x: 8
            y: screens.height - height - 8
            width: screens.width - 16
            visible: player.game.screen === Game.Ready || player.game.screen === Game.Portrait
            game: player.game
            hud: player.hud
        }

        SpotMenu {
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
            game: player.game
            hud: player.hud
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
}
