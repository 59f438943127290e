import QtQuick
import Creel.View

// Small and low, so that a tester can still see the moment that was paused.
Panel {
    id: pause

    required property Game game
    required property BugReporter reporter

    width: buttons.width + 16
    height: buttons.height + 16

    Row {
        id: buttons

        anchors.centerIn: parent
        spacing: 6

        GameButton {
            primary: true
            text: qsTr("Resume")
            key: qsTr("Space")
            onClicked: pause.game.setPaused(false)
        }

        GameButton {
            text: pause.game.watching ? qsTr("Stop") : qsTr("Give up")
            key: qsTr("Esc")
            onClicked: pause.game.leave()
        }

        GameButton {
            visible: pause.game.standalone
            text: qsTr("Bug")
            key: "F12"
            onClicked: pause.reporter.begin()
        }
    }
}
