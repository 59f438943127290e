import QtQuick
import Creel.View

Item {
    id: link

    required property LivePlay live
    readonly property bool covers: live.asks || !live.hasContent
    property string news

    Rectangle {
        anchors.fill: parent
        visible: link.covers
        color: link.live.hasContent ? "#90000000" : "#0b2436"

        MouseArea {
            anchors.fill: parent
        }

        Panel {
            anchors.centerIn: parent
            width: Math.min(link.width - 16, 380)
            height: column.height + 24
            color: "#ff081c2b"

            Column {
                id: column

                x: 12
                y: 12
                width: parent.width - 24
                spacing: 8

                GameText {
                    text: qsTr("Live link")
                    font.bold: true
                    size: 16
                }

                GameText {
                    width: column.width
                    text: link.live.status
                    wrapMode: Text.Wrap
                    size: 12
                }

                Row {
                    visible: link.live.asks
                    spacing: 6

                    Rectangle {
                        width: column.width - pair.width - 6
                        height: pair.height
                        radius: 6
                        color: Ink.plain
                        clip: true

                        TextInput {
                            id: code

                            anchors.fill: parent
                            anchors.margins: 6
                            verticalAlignment: TextInput.AlignVCenter
                            font.pixelSize: 15
                            font.capitalization: Font.AllUppercase
                            maximumLength: 20
                            selectByMouse: true
                            focus: link.live.asks
                            Accessible.name: qsTr("Pairing code")
                            onActiveFocusChanged: code.selectAll()
                            onAccepted: link.live.pair(text)
                        }
                    }

                    GameButton {
                        id: pair

                        primary: true
                        text: qsTr("Pair")
                        key: qsTr("Enter")
                        onClicked: link.live.pair(code.text)
                    }
                }
            }
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -radius
        width: words.width + 20
        height: words.height + radius + 4
        visible: !link.covers && (moment.running || !link.live.linked)
        color: link.live.linked ? "#f01d6b4a" : "#f0805018"

        GameText {
            id: words

            x: 10
            y: 11
            width: Math.min(implicitWidth, link.width - 40)
            text: moment.running ? link.news : link.live.status
            size: 11
        }
    }

    Timer {
        id: moment

        interval: 2500
    }

    Connections {
        function onHappened(news: string) {
            link.news = news;
            moment.restart();
        }

        target: link.live
    }
}
