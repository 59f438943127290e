import QtQuick
import Creel.View

// Whether a dive counts, and its rank.
Rectangle {
    id: line

    /// Null without a leaderboard.
    required property RankHud hud
    property bool centred: false
    property int size: 14
    readonly property bool says: headline.text !== ""
    readonly property real wantedWidth: Math.max(headline.implicitWidth, detail.implicitWidth) + 21

    height: words.height + 10
    radius: 8
    color: "#16354a"

    Column {
        id: words

        x: 10
        y: 5
        width: line.width - 20

        GameText {
            id: headline

            objectName: "rank"
            width: words.width
            horizontalAlignment: line.centred ? Text.AlignHCenter : Text.AlignLeft
            text: line.hud ? line.hud.headline : ""
            color: line.hud ? line.hud.colour : "white"
            font.bold: true
            size: line.size
        }

        GameText {
            id: detail

            width: words.width
            visible: text !== ""
            horizontalAlignment: headline.horizontalAlignment
            text: line.hud ? line.hud.detail : ""
            wrapMode: Text.Wrap
            maximumLineCount: 4
            size: 11
        }
    }
}
