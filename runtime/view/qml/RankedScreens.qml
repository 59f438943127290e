import QtQuick
import Creel.View

// The board lies between its heading and its buttons in portrait, and beside them in landscape.
Item {
    id: ranked

    required property Game game
    required property BoardSheet board
    readonly property bool landscape: width > height * 1.2 && width >= 560
    readonly property real column: landscape ? Math.min(400, (width - 24) / 2) : Math.min(width - 16, 440)
    readonly property real margin: (width - (landscape ? 2 * column + 8 : column)) / 2

    Item {
        anchors.fill: parent
        visible: ranked.game.screen === Game.Menu

        Panel {
            id: heading

            x: ranked.margin
            y: 8
            width: ranked.column
            height: 48

            GameText {
                x: 10
                y: 5
                width: (spot.visible ? spot.x : heading.width) - 16
                text: ranked.board.spot
                font.bold: true
                size: 16
            }

            GameText {
                x: 10
                y: 27
                width: (spot.visible ? spot.x : heading.width) - 16
                text: qsTr("Ranked: by day, with no gear or bait")
                opacity: 0.85
                size: 11
            }

            GameButton {
                id: spot

                objectName: "nextSpot"
                x: heading.width - width - 7
                y: 7
                visible: ranked.board.spotCount > 1
                text: qsTr("Next spot")
                key: "S"
                onClicked: ranked.board.nextSpot()
            }
        }

        BoardPanel {
            x: ranked.landscape ? heading.x + heading.width + 8 : heading.x
            y: ranked.landscape ? 8 : heading.y + heading.height + 6
            width: ranked.column
            height: (ranked.landscape ? ranked.height - 8 : actions.y - 6) - y
            board: ranked.board
        }

        Panel {
            id: actions

            x: heading.x
            y: ranked.height - height - 8
            width: ranked.column
            height: lines.height + 12
            color: "#f0081c2b"

            Column {
                id: lines

                x: 6
                y: 6
                width: actions.width - 12
                spacing: 6

                GameText {
                    objectName: "boardTrouble"
                    x: 6
                    width: lines.width - 12
                    visible: text !== ""
                    text: ranked.board.trouble
                    color: "#ffb09f"
                    wrapMode: Text.Wrap
                    maximumLineCount: 5
                    size: 11
                }

                RankLine {
                    width: lines.width
                    visible: says
                    size: 12
                    hud: ranked.board.hud
                }

                Row {
                    spacing: 6

                    GameButton {
                        id: dive

                        objectName: "rankedDive"
                        opacity: ranked.board.spotCount > 0 ? 1 : 0.35
                        primary: true
                        text: qsTr("Dive")
                        key: qsTr("Space")
                        onClicked: ranked.game.cast()
                    }

                    GameButton {
                        objectName: "rename"
                        width: lines.width - dive.width - back.width - 12
                        clip: true
                        text: width < 130 ? ranked.board.guest : qsTr("Name: %1").arg(ranked.board.guest)
                        key: "N"
                        onClicked: ranked.board.nameBox.begin()
                    }

                    GameButton {
                        id: back

                        objectName: "leaveRanked"
                        text: qsTr("Back")
                        key: qsTr("Esc")
                        onClicked: ranked.game.leaveRanked()
                    }
                }
            }
        }
    }

    // Between the gauges if it is short, and away from the hook if it explains.
    RankLine {
        readonly property bool fits: ranked.game.diving && wantedWidth < ranked.width - 230

        anchors.horizontalCenter: parent.horizontalCenter
        y: fits ? 40 : ranked.height - height - (ranked.game.paused ? 126 : 72)
        width: Math.min(wantedWidth, ranked.width - 32, 340)
        visible: says && (ranked.game.diving || ranked.game.paused)
        color: "#d0081c2b"
        centred: true
        size: 11
        hud: ranked.board.hud
    }

    NameScreen {
        anchors.fill: parent
        visible: ranked.board.nameBox.open
        box: ranked.board.nameBox
    }
}
