pragma ComponentBehavior: Bound

import QtQuick

// Figures under their labels, three to a row.
Grid {
    id: grid

    required property var stats
    required property real room

    columns: 3

    Repeater {
        model: grid.stats

        Column {
            id: stat

            required property var modelData

            width: grid.room / 3

            GameText {
                width: stat.width - 4
                text: stat.modelData.label
                opacity: 0.7
                size: 10
            }

            GameText {
                width: stat.width - 4
                text: stat.modelData.value
                font.bold: true
                size: 12
            }
        }
    }
}
