#include "editor/shell/main_window.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    creel::prepare_application();
    return creel::test::run_suites(QApplication::arguments());
}
