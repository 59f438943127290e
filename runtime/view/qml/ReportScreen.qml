import QtQuick
import Creel.View

Rectangle {
    id: report

    required property BugReporter reporter
    readonly property bool asks: reporter.outcome === ""

    function confirm(): void {
        if (asks) {
            reporter.save(note.text);
        } else {
            reporter.close();
        }
    }

    color: "#90000000"
    onVisibleChanged: {
        note.text = "";
        note.focus = visible;
    }

    MouseArea {
        anchors.fill: parent
    }

    Panel {
        anchors.centerIn: parent
        width: Math.min(report.width - 16, 380)
        height: column.height + 24
        color: "#f8081c2b"

        Column {
            id: column

            x: 12
            y: 12
            width: parent.width - 24
            spacing: 8

            GameText {
                text: qsTr("Report a bug")
                font.bold: true
                size: 16
            }

            GameText {
                objectName: "reportWords"
                width: column.width
                text: report.asks ? qsTr("What went wrong?") + " " + report.reporter.contents : report.reporter.outcome
                wrapMode: Text.Wrap
                maximumLineCount: 12
                size: 12
            }

            Rectangle {
                width: column.width
                height: report.asks ? 64 : 0
                radius: 6
                color: Ink.plain
                clip: true

                TextInput {
                    id: note

                    anchors.fill: parent
                    anchors.margins: 6
                    font.pixelSize: 13
                    wrapMode: TextInput.Wrap
                    maximumLength: 2000
                    Accessible.name: qsTr("What went wrong")
                    onAccepted: report.confirm()
                    Keys.onEscapePressed: report.reporter.close()
                }
            }

            Row {
                spacing: 6

                GameButton {
                    objectName: "saveReport"
                    primary: true
                    text: report.asks ? qsTr("Save") : qsTr("Close")
                    key: qsTr("Enter")
                    onClicked: report.confirm()
                }

                GameButton {
                    visible: report.asks
                    text: qsTr("Cancel")
                    key: qsTr("Esc")
                    onClicked: report.reporter.close()
                }
            }
        }
    }
}
