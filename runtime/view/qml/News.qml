pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// What the last thing that the angler did has brought.
Column {
    id: news

    required property Sheet sheet
    readonly property bool says: sheet.trouble !== "" || sheet.news.length > 0 || sheet.rolls.length > 0

    objectName: "news"
    spacing: 1

    RollLog {
        width: news.width
        visible: count > 0
        model: news.sheet.rolls
    }

    Repeater {
        model: news.sheet.news

        GameText {
            required property var modelData

            width: news.width
            text: modelData.text
            color: modelData.grand ? Ink.gold : "#c9f3d2"
            font.bold: modelData.grand
            wrapMode: Text.Wrap
            maximumLineCount: 4
            size: modelData.grand ? 14 : 11
        }
    }

    GameText {
        objectName: "trouble"
        width: news.width
        visible: text !== ""
        text: news.sheet.trouble
        color: "#ffb09f"
        wrapMode: Text.Wrap
        size: 12
    }
}
