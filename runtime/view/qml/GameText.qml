import QtQuick
import Creel.View

Text {
    property int size: 14

    color: Ink.plain
    font.pixelSize: size
    // Names and descriptions are the designer's, and must never be read as markup.
    textFormat: Text.PlainText
    elide: Text.ElideRight
}
