pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Item {
    id: list

    required property Sheet sheet
    readonly property var rows: sheet.rows
    readonly property real contentHeight: column.height

    function reveal(): void {
        const row = repeater.itemAt(sheet.current);
        if (row !== null) {
            const top = sheet.current < 2 ? 0 : row.y;
            view.contentY = Math.max(0, Math.min(top, Math.max(view.contentY, row.y + row.height - view.height)));
        }
    }

    Flickable {
        id: view

        anchors.fill: parent
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Column {
            id: column

            // By their number alone, so that rows which change are not made anew under the pointer.
            Repeater {
                id: repeater

                model: list.rows.length

                SheetRow {
                    required property int index

                    width: list.width - 5
                    entry: list.rows[index] ?? list.rows[0]
                    current: index === list.sheet.current
                    onActed: list.sheet.act(index)
                    onDiscarded: list.sheet.discard(index)
                }
            }
        }
    }

    Rectangle {
        x: list.width - width
        y: list.height * view.visibleArea.yPosition
        width: 3
        height: list.height * view.visibleArea.heightRatio
        radius: 2
        visible: view.contentHeight > view.height + 1
        color: "#80ffffff"
    }

    Connections {
        function onTurned() {
            view.contentY = 0;
        }

        function onPointed() {
            list.reveal();
        }

        target: list.sheet
    }
}
