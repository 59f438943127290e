import QtQuick
import Creel.View

Panel {
    id: result

    required property Game game
    required property Hud hud
    required property ChoiceBox tackle
    required property ChoiceBox shore
    required property Sheet sheet
    /// Null without a leaderboard.
    required property RankHud rank
    /// The height that it may take. The ledger scrolls to fit.
    required property real room
    readonly property bool compact: room < 420
    readonly property real inner: width - 24

    height: column.height + 20
    color: "#ea081c2b"

    Column {
        id: column

        x: 12
        y: 10
        spacing: result.compact ? 6 : 12

        Item {
            id: heading

            width: result.inner
            height: score.height

            GameText {
                id: score

                objectName: "score"
                text: result.hud.score
                color: Ink.gold
                font.bold: true
                size: result.compact ? 34 : 46
            }

            Column {
                anchors.left: score.right
                anchors.leftMargin: 12
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter

                GameText {
                    width: parent.width
                    visible: !(result.game.inRanked && result.game.watching)
                    text: result.hud.verdict
                    font.bold: true
                }

                GameText {
                    width: parent.width
                    text: result.hud.scoreSum
                    opacity: 0.85
                    size: 12
                }
            }
        }

        RankLine {
            id: rankLine

            width: result.inner
            visible: says
            size: result.compact ? 14 : 18
            hud: result.rank
        }

        Ledger {
            id: ledger

            width: result.inner
            height: Math.min(implicitHeight, result.room - heading.height - reason.height - stats.height - buttons.height - (news.visible ? news.height : 0) - (rankLine.visible ? rankLine.height + column.spacing : 0) - 5 * column.spacing - 20)
            visible: count > 0
            model: result.hud.ledger
        }

        GameText {
            id: reason

            objectName: "reason"
            width: result.inner
            visible: text !== ""
            text: result.hud.reason
            maximumLineCount: 8
            wrapMode: Text.Wrap
            size: 12
        }

        StatGrid {
            id: stats

            stats: result.hud.stats
            room: result.inner
            rowSpacing: result.compact ? 2 : 8
        }

        News {
            id: news

            width: result.inner
            visible: result.game.inCareer && says
            sheet: result.sheet
        }

        Flow {
            id: buttons

            width: result.inner
            spacing: 6

            GameButton {
                objectName: "castAgain"
                primary: true
                text: result.game.inRanked ? qsTr("New dive") : qsTr("New cast")
                key: result.compact ? "" : qsTr("Space")
                onClicked: result.game.castInNewWater()
            }

            GameButton {
                visible: !result.game.showsLake && !result.game.inCareer && !result.game.inRanked
                text: qsTr("Retry")
                key: result.compact ? "" : "R"
                onClicked: result.game.cast()
            }

            GameButton {
                objectName: "shore"
                visible: result.game.showsLake && !result.game.inCareer && !result.game.inRanked
                text: qsTr("Shore")
                key: result.compact ? "" : "S"
                onClicked: result.shore.open = true
            }

            GameButton {
                visible: result.tackle.offered && !result.compact
                text: qsTr("Tackle")
                key: "T"
                onClicked: result.tackle.open = true
            }

            GameButton {
                objectName: "leave"
                text: result.game.inCareer ? qsTr("Done") : result.game.inRanked ? qsTr("Board") : result.game.standalone ? qsTr("Spots") : qsTr("Close")
                key: result.compact ? "" : qsTr("Esc")
                onClicked: result.game.leave()
            }
        }
    }
}
