pragma ComponentBehavior: Bound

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
    required property Lakeside lakeside
    required property LakeHud lakeHud
    required property ChoiceBox tackle
    required property ChoiceBox shore
    required property Sheet sheet
    required property BugReporter reporter
    /// Null without a leaderboard.
    required property BoardSheet board
    /// Null without a live link.
    required property LivePlay live
    readonly property bool choosing: tackle.open || shore.open
    /// The screens are laid out for a small window, and grow with a large one.
    readonly property real zoom: Math.max(Math.min(1, width / 330), Math.min(width / 400, height / 560))

    /// How much of the screens' top and bottom the panels cover.
    readonly property real above: game.screen === Game.Menu ? 60 : game.screen === Game.Ready ? 6 : 68
    readonly property real below: game.screen === Game.Menu ? menu.panelHeight : game.screen === Game.Ready ? caption.height + 10 : 62

    function frameScene(): void {
        const room = career.visible ? career.clear : Qt.rect(0, above, width / zoom, height / zoom - above - below);
        diorama.clear = Qt.rect(room.x * zoom, room.y * zoom, room.width * zoom, room.height * zoom);
    }

    // Not a binding: the panels settle their heights in several steps, which it would take for a loop.
    onAboveChanged: frameScene()
    onBelowChanged: frameScene()
    onWidthChanged: frameScene()
    onHeightChanged: frameScene()
    onZoomChanged: frameScene()

    Water {
        anchors.fill: parent
        stage: player.stage
        diorama: player.diorama
        lakeside: player.lakeside
        showsBoard: player.game.showsBoard
        showsLake: player.game.showsLake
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
            visible: player.game.screen === Game.Playing && !player.game.diving && !player.lakeHud.active
            game: player.game
            hud: player.fightHud
            controls: player.controls
            zoom: player.zoom
        }

        LakeScreen {
            anchors.fill: parent
            visible: player.lakeHud.active
            hud: player.lakeHud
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
            reporter: player.reporter
            game: player.game
        }

        Caption {
            id: caption

            tackle: player.tackle
            shore: player.shore
            x: 8
            y: screens.height - height - 8
            width: screens.width - 16
            visible: !player.choosing && (player.game.screen === Game.Ready || player.game.screen === Game.Portrait)
            game: player.game
            hud: player.hud
        }

        SpotMenu {
            id: menu

            tackle: player.tackle
            shore: player.shore
            anchors.fill: parent
            visible: player.game.screen === Game.Menu && !player.choosing && !player.game.inCareer && !player.game.inRanked
            game: player.game
            hud: player.hud
        }

        CareerScreen {
            id: career

            anchors.fill: parent
            visible: player.game.screen === Game.Menu && player.game.inCareer
            sheet: player.sheet
            game: player.game
            onClearChanged: player.frameScene()
            onVisibleChanged: player.frameScene()
        }

        StatusBar {
            id: status

            anchors.horizontalCenter: parent.horizontalCenter
            y: 8
            width: Math.min(screens.width - 16, 380)
            visible: player.game.screen === Game.Result && player.game.inCareer && screens.height > 420
            sheet: player.sheet
        }

        Repeater {
            model: player.board !== null ? 1 : 0

            RankedScreens {
                anchors.fill: screens
                visible: player.game.inRanked
                game: player.game
                board: player.board
            }
        }

        ResultScreen {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.min(screens.height * (player.game.showsLake ? 0.46 : 0.36), screens.height - height - 8)
            width: Math.min(screens.width - 16, 380)
            visible: player.game.screen === Game.Result && !player.choosing
            room: screens.height - 16 - (status.visible ? status.height + 6 : 0)
            rank: player.board ? player.board.hud : null
            sheet: player.sheet
            shore: player.shore
            tackle: player.tackle
            game: player.game
            hud: player.hud
        }

        ChoiceScreen {
            anchors.horizontalCenter: parent.horizontalCenter
            y: screens.height - height - 8
            width: Math.min(screens.width - 12, 400)
            visible: player.choosing
            room: screens.height - 16
            choices: player.shore.open ? player.shore : player.tackle
            summarised: player.shore.open
        }

        Repeater {
            model: player.live !== null ? 1 : 0

            LiveScreen {
                anchors.fill: screens
                z: 2
                live: player.live
            }
        }

        ReportScreen {
            anchors.fill: parent
            z: 1
            visible: player.reporter.open
            reporter: player.reporter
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

    Connections {
        function onPopped(text: string, colour: color, at: point, grand: bool) {
            popups.pop(text, colour, at.x / player.zoom, at.y / player.zoom, grand);
        }

        target: player.lakeHud
    }
}
