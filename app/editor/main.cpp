#include "editor/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv) {
    // Past a quota on file size, a write should fail with a message rather than kill the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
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
    } else {
        window.files().resume();
    }
    window.show();
    return QApplication::exec();
}
