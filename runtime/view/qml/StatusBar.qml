import QtQuick
import Creel.View

// Where the angler is, and what they have. At the title, the game's name.
Panel {
    id: bar

    required property Sheet sheet
    readonly property var status: sheet.status

    height: sheet.atTitle ? 60 : 58
    color: sheet.atTitle ? "transparent" : "#d0081c2b"

    GameText {
        objectName: "place"
        x: 10
        y: bar.sheet.atTitle ? 12 : 4
        width: bar.width - 20 - (bar.sheet.atTitle ? 0 : clock.width + 8)
        horizontalAlignment: bar.sheet.atTitle ? Text.AlignHCenter : Text.AlignLeft
        text: bar.status.place ?? ""
        font.bold: true
        style: bar.sheet.atTitle ? Text.Outline : Text.Normal
        styleColor: "#a0123c58"
        size: bar.sheet.atTitle ? 32 : 16
    }

    GameText {
        id: clock

        x: bar.width - width - 10
        y: 8
        visible: !bar.sheet.atTitle
        text: bar.status.clock ?? ""
        size: 11
    }

    GameText {
        objectName: "purse"
        x: 10
        y: 25
        width: bar.width - 20
        visible: !bar.sheet.atTitle
        text: bar.status.purse ?? ""
        color: Ink.gold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        size: 11
    }

    GameText {
        x: 10
        y: 40
        width: bar.width - 20
        visible: !bar.sheet.atTitle
        text: bar.status.angler ?? ""
        opacity: 0.85
        size: 11
    }
}
