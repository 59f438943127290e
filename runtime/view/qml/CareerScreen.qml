pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// The sheet lies below the scene in portrait, and beside it in landscape.
Item {
    id: career

    required property Game game
    required property Sheet sheet
    readonly property bool landscape: width > height * 1.2 && width >= 560
    readonly property bool showsMap: sheet.places.length > 0
    readonly property real mostHeight: landscape ? height - 16 : Math.max(Math.min(220, height - status.height - 20), height * (showsMap ? 0.38 : 0.62))
    /// What the panels leave of the scene.
    readonly property rect clear: landscape ? Qt.rect(0, status.y + status.height, panel.x - 4, height - status.y - status.height) : Qt.rect(0, status.y + status.height, width, Math.max(60, panel.y - status.y - status.height))

    StatusBar {
        id: status

        x: 8
        y: 8
        width: career.landscape ? panel.x - 16 : career.width - 16
        sheet: career.sheet
    }

    GameButton {
        objectName: "language"
        x: career.width - width - 8
        y: career.landscape ? 8 : career.clear.y + 6
        visible: career.sheet.atTitle
        text: career.game.languageName
        key: "G"
        onClicked: career.game.nextLanguage()
    }

    TravelMap {
        x: 8
        y: career.clear.y + 6
        width: status.width
        height: career.clear.height - 12
        visible: career.showsMap
        sheet: career.sheet
    }

    Panel {
        id: panel

        x: career.width - width - 8
        y: career.height - height - 8
        width: career.landscape ? Math.min(380, career.width / 2) : career.width - 16
        height: career.sheet.atTitle ? Math.min(career.mostHeight, rows.contentHeight + 12) : career.mostHeight
        color: "#f0081c2b"

        GameText {
            id: hint

            objectName: "hint"
            x: 12
            y: 8
            width: panel.width - 24
            text: career.sheet.hint
            color: "#9fe3f5"
            font.italic: true
            wrapMode: Text.Wrap
            maximumLineCount: 2
            size: 11
        }

        SheetRows {
            id: rows

            x: 6
            y: hint.text === "" ? 6 : hint.height + 10
            width: panel.width - 12
            height: (tabs.visible ? tabs.y - 4 : panel.height - 6) - y
            sheet: career.sheet
        }

        Row {
            id: tabs

            x: 6
            y: panel.height - height - 6
            spacing: 2
            visible: !career.sheet.atTitle

            Repeater {
                model: career.sheet.tabs

                Rectangle {
                    id: tab

                    required property string modelData
                    required property int index

                    objectName: "tab" + index
                    width: (panel.width - 22) / 6
                    height: 34
                    radius: 7
                    color: index === career.sheet.tab ? "#3f7696" : "#16354a"
                    Accessible.role: Accessible.PageTab
                    Accessible.name: modelData

                    GameText {
                        anchors.fill: parent
                        anchors.margins: 2
                        horizontalAlignment: Text.AlignHCenter
                        verticalAlignment: Text.AlignVCenter
                        text: tab.modelData
                        font.bold: tab.index === career.sheet.tab
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 8
                        size: 12
                    }

                    MouseArea {
                        anchors.fill: parent
                        cursorShape: Qt.PointingHandCursor
                        onClicked: career.sheet.showTab(tab.index)
                    }
                }
            }
        }
    }

    Panel {
        x: 8
        y: Math.max(8, career.clear.y + career.clear.height - height - (career.landscape ? 8 : 4))
        width: status.width
        height: news.height + 12
        visible: news.says
        color: "#e8123c58"

        News {
            id: news

            x: 10
            y: 6
            width: parent.width - 20
            sheet: career.sheet
        }
    }
}
