import QtQuick

Item {
    id: list

    property alias contentHeight: view.contentHeight
    readonly property Item inside: view.contentItem

    function reveal(top: double, bottom: double): void {
        view.contentY = Math.max(0, Math.min(top, Math.max(view.contentY, bottom - view.height)));
    }

    Flickable {
        id: view

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        interactive: contentHeight > height + 1
        clip: interactive
    }

    Rectangle {
        x: list.width - width
        y: list.height * view.visibleArea.yPosition
        width: 3
        height: list.height * view.visibleArea.heightRatio
        radius: 2
        visible: view.interactive
        color: "#80ffffff"
    }
}
