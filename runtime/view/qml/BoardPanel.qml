pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// The board, or the guest's own stats and runs.
Panel {
    id: panel

    required property BoardSheet board
    readonly property real inner: width - 12
    readonly property var rows: board.rows

    color: "#f0081c2b"

    Row {
        id: tabs

        x: 6
        y: 6
        spacing: 2

        Repeater {
            model: [qsTr("Leaders"), qsTr("Your dives")]

            GameButton {
                required property string modelData
                required property int index
                readonly property bool chosen: panel.board.showsOwn === (index === 1)

                objectName: "boardTab" + index
                width: panel.inner / 2 - 1
                height: 30
                color: chosen ? "#3f7696" : "#16354a"
                text: modelData
                key: chosen ? "" : qsTr("Tab")
                Accessible.role: Accessible.PageTab
                onClicked: panel.board.showOwn(index === 1)
            }
        }
    }

    StatGrid {
        id: stats

        x: 12
        y: tabs.y + tabs.height + 6
        stats: panel.board.stats
        room: panel.inner - 6
        rowSpacing: 4
    }

    ListView {
        id: list

        x: 6
        y: panel.board.showsOwn ? stats.y + stats.height + 6 : stats.y
        width: panel.inner
        height: foot.y - y - 2
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        // By their number alone, so that rows which change are not made anew under the pointer.
        model: panel.rows.length
        currentIndex: Math.min(panel.board.current, count - 1)
        highlightMoveDuration: 0

        delegate: BoardRow {
            required property int index

            width: list.width
            entry: panel.rows[index] ?? { rank: "", title: "", note: "", score: "", mine: false }
            position: index
            current: index === panel.board.current
            onWatched: panel.board.watch(index)
        }
    }

    Rectangle {
        x: panel.width - 5
        y: list.y + list.height * list.visibleArea.yPosition
        width: 3
        height: list.height * list.visibleArea.heightRatio
        radius: 2
        visible: list.contentHeight > list.height + 1
        color: "#80ffffff"
    }

    GameText {
        x: 16
        y: list.y + (list.height - height) / 2
        width: panel.width - 32
        horizontalAlignment: Text.AlignHCenter
        text: panel.board.blank
        wrapMode: Text.Wrap
        opacity: 0.75
        size: 13
    }

    Column {
        id: foot

        x: 6
        y: panel.height - height - 6
        spacing: 4

        Repeater {
            model: panel.board.pinned

            BoardRow {
                required property var modelData

                width: panel.inner
                entry: modelData
                position: panel.rows.length
                current: position === panel.board.current
                onWatched: panel.board.watch(position)
            }
        }

        Row {
            visible: panel.board.paging !== ""

            GameButton {
                objectName: "earlierPage"
                width: 60
                height: 28
                opacity: panel.board.hasEarlier ? 1 : 0.35
                text: "←"
                Accessible.name: qsTr("Previous page")
                onClicked: panel.board.turnPage(-1)
            }

            GameText {
                width: panel.inner - 120
                height: 28
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: panel.board.paging
                size: 12
            }

            GameButton {
                objectName: "laterPage"
                width: 60
                height: 28
                opacity: panel.board.hasLater ? 1 : 0.35
                text: "→"
                Accessible.name: qsTr("Next page")
                onClicked: panel.board.turnPage(1)
            }
        }
    }
}
