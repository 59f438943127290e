#include <QGuiApplication>
#include <QQuickView>

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QQuickView view(QUrl("qrc:/Cones.qml"));
    if (QGuiApplication::arguments().contains("--antialiased")) {
        auto surface = view.format();
        surface.setSamples(4);
        view.setFormat(surface);
    }
    view.show();
    return QGuiApplication::exec();
}
