#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace creel::test {

/// In a file, and so a process, of its own: Qt looks for OpenGL only once.
class No3dTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void without_opengl_the_editor_works_and_says_why() {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
        const Sandbox sandbox(pond());
        MainWindow window;
        window.files().open(sandbox.project());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTRY_VERIFY(find<QLabel>(window, "placeholder")->text().contains("OpenGL is not available"));
        press("F5 ctrl+1 Right Down ctrl+s");
        QCOMPARE(*json(sandbox.read("fish/bass.json")).find("depth_ft"), json("[1, 101]"));
    }
};

CREEL_SUITE(No3dTest);

} // namespace creel::test

#include "no_3d_test.moc"
