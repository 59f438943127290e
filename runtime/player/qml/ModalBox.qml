import QtQuick

Box {
    // Nothing underneath may be pressed or scrolled through it.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
}
