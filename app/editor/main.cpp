#include "editor/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    creel::prepare_application();
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("Editor", "Edits a Creel project."));
    parser.addPositionalArgument("PROJECT", QApplication::translate("Editor", "The project folder to open."),
                                 "[PROJECT]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    creel::MainWindow window;
    if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments().constFirst());
    }
    window.show();
    return QApplication::exec();
}
