import QtQuick
import Creel.Player

Box {
    id: button

    property ScreenDrawer drawer
    property string words
    property bool isTab: false

    color: Qt.darker(fill, pointer.pressed ? 1.25 : pointer.containsMouse ? 0.9 : 1)
    Accessible.role: isTab ? Accessible.PageTab : Accessible.Button
    Accessible.name: words
    Accessible.onPressAction: drawer.press(objectName)

    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: button.drawer.press(button.objectName)
    }
}
