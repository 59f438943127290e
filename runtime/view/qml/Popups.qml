pragma ComponentBehavior: Bound

import QtQuick

// Words that float up from a hit or a catch.
Item {
    id: popups

    function pop(text: string, colour: color, x: real, y: real, grand: bool) {
        popup.createObject(popups, {
            "text": text,
            "color": colour,
            "centre": x,
            "y": y - 34,
            "size": grand ? 24 : 17
        });
    }

    Component {
        id: popup

        GameText {
            id: words

            property real centre: 0

            x: Math.max(4, Math.min(popups.width - width - 4, centre - width / 2))
            font.bold: true
            style: Text.Outline
            styleColor: "#c0081c2b"

            ParallelAnimation {
                running: true
                onFinished: words.destroy()

                NumberAnimation {
                    target: words
                    property: "y"
                    to: words.y - 30
                    duration: words.size * 45
                }

                NumberAnimation {
                    target: words
                    property: "opacity"
                    to: 0
                    duration: words.size * 45
                    easing.type: Easing.InQuart
                }
            }
        }
    }
}
