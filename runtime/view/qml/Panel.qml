import QtQuick

Rectangle {
    color: "#d0081c2b"
    radius: 10
}
