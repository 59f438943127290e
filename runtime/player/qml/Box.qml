import QtQuick

Rectangle {
    property color fill
    property color edge
    property real edgeWidth: 0

    color: fill
    border.color: edge
    border.width: edgeWidth
}
