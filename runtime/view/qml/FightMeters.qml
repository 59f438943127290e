pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

Panel {
    id: meters

    required property FightHud hud

    height: temper.y + temper.height + 7

    GameText {
        x: 9
        y: 4
        width: beat.x - 14
        text: meters.hud.name
        font.bold: true
    }

    GameText {
        id: beat

        x: meters.width - width - 9
        y: 6
        text: meters.hud.beat
        size: 11
    }

    Meter {
        id: stamina

        objectName: "stamina"
        x: 9
        y: 24
        width: (meters.width - 24) * 0.6
        share: meters.hud.staminaShare
        fill: "#2e9e63"
        text: meters.hud.stamina

        Repeater {
            model: meters.hud.phases

            Rectangle {
                required property real modelData

                x: stamina.width * modelData - 1
                y: -2
                width: 2
                height: 6
                color: "#d9a2ff"
            }
        }
    }

    Meter {
        x: stamina.x + stamina.width + 6
        y: stamina.y
        width: meters.width - x - 9
        share: meters.hud.snagShare
        fill: "#e0483a"
        text: meters.hud.snag
    }

    GameText {
        id: temper

        x: 9
        y: 43
        width: meters.width - 18
        text: meters.hud.temper
        wrapMode: Text.Wrap
        maximumLineCount: 2
        color: "#e6ccff"
        size: 10
    }

    Rectangle {
        x: 9
        y: meters.height - 4
        width: (meters.width - 18) * Math.max(0, meters.hud.beatShare)
        height: 4
        radius: 2
        color: Ink.gold
    }
}
