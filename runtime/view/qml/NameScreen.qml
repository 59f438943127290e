pragma ComponentBehavior: Bound

import QtQuick
import Creel.View

// With keys of its own, for a player who has only a mouse or a finger.
Rectangle {
    id: naming

    required property NameBox box
    readonly property real keyHeight: height < 420 ? 25 : 34
    property bool capital: true

    function put(letters: string): void {
        field.remove(field.selectionStart, field.selectionEnd);
        field.insert(field.cursorPosition, letters);
        capital = false;
    }

    function erase(): void {
        field.remove(field.selectedText !== "" ? field.selectionStart : Math.max(0, field.cursorPosition - 1), field.selectionEnd);
    }

    color: "#90000000"
    onVisibleChanged: {
        field.text = box.name;
        field.selectAll();
        capital = true;
        if (visible) {
            field.forceActiveFocus();
        } else {
            field.focus = false;
        }
    }

    MouseArea {
        anchors.fill: parent
    }

    Panel {
        anchors.centerIn: parent
        width: Math.min(naming.width - 16, 380)
        height: column.height + 24
        color: "#ff081c2b"

        Column {
            id: column

            x: 12
            y: 12
            width: parent.width - 24
            spacing: naming.keyHeight > 30 ? 8 : 4

            GameText {
                text: qsTr("Your name")
                font.bold: true
                size: 16
            }

            GameText {
                width: column.width
                text: naming.box.refusal !== "" ? naming.box.refusal : qsTr("Everyone who reads the board will see it.")
                color: naming.box.refusal !== "" ? "#ffb09f" : Ink.plain
                wrapMode: Text.Wrap
                size: 12
            }

            Rectangle {
                width: column.width
                height: 32
                radius: 6
                color: Ink.plain
                clip: true

                TextInput {
                    id: field

                    anchors.fill: parent
                    anchors.margins: 6
                    verticalAlignment: TextInput.AlignVCenter
                    font.pixelSize: 15
                    maximumLength: 100
                    selectByMouse: true
                    Accessible.name: qsTr("Your name")
                    onAccepted: naming.box.save(text)
                    Keys.onEscapePressed: naming.box.close()
                }
            }

            Column {
                spacing: 3

                Repeater {
                    model: naming.box.keys

                    Row {
                        id: keyRow

                        required property var modelData

                        spacing: 3

                        Repeater {
                            model: keyRow.modelData

                            GameButton {
                                required property string modelData

                                objectName: "key:" + modelData
                                width: (column.width - 27) / 10
                                height: naming.keyHeight
                                text: naming.capital ? modelData.toUpperCase() : modelData
                                onClicked: naming.put(text)
                            }
                        }
                    }
                }

                Row {
                    spacing: 3

                    GameButton {
                        width: (column.width - 6) / 4
                        height: naming.keyHeight
                        text: qsTr("Shift")
                        onClicked: naming.capital = !naming.capital
                    }

                    GameButton {
                        width: (column.width - 6) / 2
                        height: naming.keyHeight
                        text: qsTr("Space")
                        onClicked: naming.put(" ")
                    }

                    GameButton {
                        objectName: "erase"
                        width: (column.width - 6) / 4
                        height: naming.keyHeight
                        text: qsTr("Erase")
                        onClicked: naming.erase()
                    }
                }
            }

            Row {
                spacing: 6

                GameButton {
                    objectName: "saveName"
                    primary: true
                    text: qsTr("Save")
                    key: qsTr("Enter")
                    onClicked: naming.box.save(field.text)
                }

                GameButton {
                    text: naming.box.name === "" ? qsTr("Play as Guest") : qsTr("Cancel")
                    key: qsTr("Esc")
                    onClicked: naming.box.close()
                }
            }
        }
    }
}
