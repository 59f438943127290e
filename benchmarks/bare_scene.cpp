#include <QGuiApplication>
#include <QQuickView>

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QQuickView view(QUrl("qrc:/Cones.qml"));
    view.show();
    return QGuiApplication::exec();
}
