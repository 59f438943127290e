#include "content/system/process.h"
#include "editor/window/main_window.h"
#include "runtime/player/platform_guard.h"
#include "runtime/player/speaker.h"
#include "runtime/replay/bug_report.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

namespace {

void declare_arguments(QCommandLineParser& parser) {
    parser.setApplicationDescription(QApplication::translate("Editor", "Edits a Creel project."));
    parser.addPositionalArgument("PROJECT", QApplication::translate("Editor", "The project folder to open."),
                                 "[PROJECT]");
    parser.addPositionalArgument(
        "REPORT",
        QApplication::translate("Editor",
                                "A bug report (.creelbug) to show, beside that project or the latest."),
        "[REPORT]");
    parser.addHelpOption();
    parser.addVersionOption();
}

/// Prints the help or the version and exits, if one is asked for. Neither needs a display.
void answer_questions(int argc, char** argv) {
    QStringList words;
    for (const auto* word : std::span(argv, static_cast<std::size_t>(argc))) {
        words += QString::fromLocal8Bit(word);
    }
    QCommandLineParser parser;
    declare_arguments(parser);
    if (parser.parse(words) && (parser.isSet("help") || parser.isSet("version"))) {
        const QCoreApplication application(argc, argv);
        QCoreApplication::setApplicationName("creel-editor");
        QCoreApplication::setApplicationVersion(CREEL_VERSION);
        parser.process(application);
    }
}

} // namespace

int main(int argc, char** argv) {
    creel::system::explain_limits();
    answer_questions(argc, argv);
    const auto application = creel::open_display<QApplication>(argc, argv);
    creel::prepare_application();
    QCommandLineParser parser;
    declare_arguments(parser);
    parser.process(application);

    creel::MainWindow window;
    const creel::Speaker speaker(window.session());
    auto paths = parser.positionalArguments();
    const auto report = !paths.isEmpty() && paths.constLast().endsWith(creel::bug_report_suffix)
                            ? paths.takeLast()
                            : QString();
    if (!paths.isEmpty()) {
        window.files().open(paths.constFirst());
    } else {
        window.files().resume();
    }
    window.show();
    if (!report.isEmpty()) {
        QTimer::singleShot(0, &window, [&window, report] { window.open_bug_report(report); });
    }
    return QApplication::exec();
}
