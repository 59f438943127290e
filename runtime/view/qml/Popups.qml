pragma ComponentBehavior: Bound

import QtQuick

// Words that float up from a hit or a catch.
Item {
    id: popups

    // The hook stays at one height on screen, so words in quick succession take turns at three places.
    property int turn: 0

    function pop(text: string, colour: color, x: real, y: real, grand: bool) {
        turn = (turn + 1) % 3;
        popup.createObject(popups, {
            "text": text,
            "color": colour,
            "centre": x + (turn - 1) * 34,
            "y": Math.max(90, y - 46) + turn % 2 * 20,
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
