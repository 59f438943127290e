#include "editor/window/main_window.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCursor>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    creel::prepare_application();
    // The real pointer starts in the middle, where it would hover over whatever comes up.
    QCursor::setPos(0, 0);
    return creel::test::run_suites(QApplication::arguments());
}
