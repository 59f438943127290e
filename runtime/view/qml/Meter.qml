import QtQuick

Rectangle {
    id: meter

    property real share: 0
    property color fill
    property string text

    height: 16
    radius: 4
    color: "#30ffffff"

    Rectangle {
        width: meter.width * meter.share
        height: meter.height
        radius: 4
        color: meter.fill
    }

    GameText {
        anchors.centerIn: parent
        text: meter.text
        font.bold: true
        size: 10
    }
}
