import QtQuick

Text {
    property string words
    property color ink
    property int lines: 1

    text: words
    // Names and descriptions are the designer's, and must never be read as markup.
    textFormat: Text.PlainText
    color: ink
    style: styleColor.a > 0 ? Text.Outline : Text.Normal
    wrapMode: lines > 1 ? Text.Wrap : Text.NoWrap
    maximumLineCount: lines
    verticalAlignment: Text.AlignVCenter
    elide: Text.ElideRight
}
