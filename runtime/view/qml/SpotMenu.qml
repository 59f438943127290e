pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Item {
    id: menu

    required property Game game
    required property Hud hud
    required property ChoiceBox tackle
    required property ChoiceBox shore
    readonly property real panelHeight: sheet.height + 34

    GameText {
        id: title

        x: 16
        y: 12
        width: menu.width - 32
        horizontalAlignment: Text.AlignHCenter
        text: menu.hud.title
        font.bold: true
        style: Text.Outline
        styleColor: "#a0123c58"
        size: 32
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: menu.height - height - 14
        width: Math.min(menu.width - 28, 380)
        height: sheet.height + 20

        Column {
            id: sheet

            x: 10
            y: 10
            width: parent.width - 20
            spacing: 8

            GameText {
                width: sheet.width
                text: spots.count > 0 ? qsTr("Where will you fish?") : qsTr("This game has no fishing spots yet.")
                opacity: 0.85
            }

            ListView {
                id: spots

                width: sheet.width
                // Where they do not all fit, half a card shows that the list goes on.
                height: 62 * Math.min(count, Math.max(1, Math.round(menu.height * 0.3 / 62)) + 0.5)
                clip: true
                model: menu.hud.spots
                currentIndex: menu.hud.spotIndex
                highlightMoveDuration: 0

                delegate: Rectangle {
                    id: card

                    required property var modelData

                    width: spots.width
                    height: 62
                    radius: 8
                    color: ListView.isCurrentItem ? "#2d5670" : "transparent"
                    border.color: ListView.isCurrentItem ? Ink.gold : "transparent"

                    GameText {
                        x: 10
                        y: 6
                        width: card.width - depth.width - 28
                        text: card.modelData.name
                        font.bold: true
                        size: 16
                    }

                    GameText {
                        id: depth

                        x: card.width - width - 10
                        y: 9
                        text: card.modelData.depth
                        color: "#9fe3f5"
                        size: 12
                    }

                    GameText {
                        x: 10
                        y: 27
                        width: card.width - 20
                        text: card.modelData.description
                        wrapMode: Text.Wrap
                        maximumLineCount: 2
                        opacity: 0.85
                        size: 11
                    }

                    MouseArea {
                        anchors.fill: parent
                        onClicked: menu.game.chooseSpot(card.modelData.id)
                        onDoubleClicked: menu.game.cast()
                    }
                }
            }

            Row {
                spacing: 6
                visible: menu.tackle.offered

                GameButton {
                    objectName: "menuTackle"
                    width: sheet.width - (ashore.visible ? ashore.width + 6 : 0)
                    text: qsTr("Tackle: %1").arg(menu.tackle.summary)
                    key: "T"
                    onClicked: menu.tackle.open = true
                }

                GameButton {
                    id: ashore

                    width: time.width
                    visible: menu.game.showsLake
                    text: qsTr("Shore")
                    key: "S"
                    onClicked: menu.shore.open = true
                }
            }

            GameButton {
                objectName: "ranked"
                width: sheet.width
                visible: menu.game.offersRanked
                text: qsTr("Leaderboard")
                key: "L"
                onClicked: menu.game.enterRanked()
            }

            GameButton {
                objectName: "language"
                width: sheet.width
                visible: menu.game.standalone && !menu.game.inRanked
                text: menu.game.languageName
                key: "G"
                onClicked: menu.game.nextLanguage()
            }

            Row {
                spacing: 6
                visible: spots.count > 0

                GameButton {
                    objectName: "cast"
                    width: sheet.width - time.width - 6
                    primary: true
                    text: qsTr("Cast")
                    key: qsTr("Space")
                    onClicked: menu.game.cast()
                }

                GameButton {
                    id: time

                    width: 112
                    text: menu.game.night ? qsTr("☾ Night") : qsTr("☀ Day")
                    key: "N"
                    onClicked: menu.game.night = !menu.game.night
                }
            }
        }
    }
}
