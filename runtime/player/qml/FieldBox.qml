import QtQuick
import Creel.Player

Box {
    id: field

    property ScreenDrawer drawer
    property string words
    property color ink
    property int lines: 1
    property bool current: false
    property alias font: input.font

    clip: true
    // What was typed comes back as the words, and must leave the cursor where it is.
    onWordsChanged: input.text = input.text === words ? input.text : words
    onCurrentChanged: current ? input.selectAll() : input.deselect()
    onParentChanged: input.focus = parent !== null

    TextInput {
        id: input

        anchors.fill: parent
        anchors.margins: 6
        color: field.ink
        verticalAlignment: field.lines > 1 ? TextInput.AlignTop : TextInput.AlignVCenter
        wrapMode: field.lines > 1 ? TextInput.Wrap : TextInput.NoWrap
        maximumLength: 2000
        selectByMouse: true
        onTextEdited: field.drawer.edit(field.objectName, text)
    }
}
