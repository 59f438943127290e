import QtQuick

Box {
    id: meter

    property real share: 0
    property color ink

    Rectangle {
        width: meter.width * meter.share
        height: meter.height
        radius: meter.radius
        color: meter.ink
    }
}
