import QtQuick
import Creel.Player

Item {
    id: player

    required property SceneDrawer scene

    SceneView {
        anchors.fill: parent
        scene: player.scene
    }

    ScreenDrawer {
        anchors.fill: parent
    }
}
