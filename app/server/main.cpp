#include "app/cli/output.h"
#include "app/server/options.h"
#include "content/system/process.h"
#include "runtime/pipeline/load.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QUrl>

#include <iostream>

namespace creel::leaderboard {
namespace {

cli::Status complain(const Failure& failure) {
    std::cerr << cli::findings_text(failure.findings)
              << "creel-server: " << cli::printable(failure.message.text()) << '\n';
    return failure.cause == Failure::Cause::content ? cli::Status::content_fault : cli::Status::usage_or_io;
}

std::string url_of(const QHostAddress& host, quint16 port) {
    const bool is_everywhere = host == QHostAddress::Any || host == QHostAddress::AnyIPv4;
    QUrl url;
    url.setScheme("http");
    url.setHost(is_everywhere ? "127.0.0.1" : host.toString());
    url.setPort(port);
    return url.toString().toStdString();
}

cli::Status serve(const Options& options) {
    auto pack = load_pack(options.pack);
    if (!pack) {
        return complain(pack.error());
    }
    // The port comes first, so that a second server by mistake leaves no database behind.
    std::unique_ptr<Service> service;
    HttpServer server(options.http, [&service](Request request, Reply reply) {
        service->handle(std::move(request), std::move(reply));
    });
    const auto port = server.listen(options.host, options.port);
    if (!port) {
        return complain(
            {.message = {phrase("Cannot listen on port %1 of %2: %3. Choose another with --listen."),
                         {options.port, options.host.toString().toStdString(), port.error().toStdString()}}});
    }
    const auto stops = system::stop_signals();
    auto opened = Service::open(std::move(*pack), options.database, options.service);
    if (!opened) {
        return complain(opened.error());
    }
    service = std::move(*opened);

    QSocketNotifier stopping(stops.number(), QSocketNotifier::Read);
    QObject::connect(&stopping, &QSocketNotifier::activated, &server, [&] {
        stopping.setEnabled(false);
        server.stop([] { QCoreApplication::quit(); });
    });
    std::cout << url_of(options.host, *port) << '\n' << std::flush;
    QCoreApplication::exec();
    // Its threads reply through the server.
    service.reset();
    return cli::Status::success;
}

cli::Status run(const QStringList& arguments) {
    const auto options = read_options(arguments);
    if (!options) {
        return complain({.message = {phrase("%1 See creel-server --help."), {options.error()}}});
    }
    if (!options->text.empty()) {
        return std::cout << options->text << std::flush ? cli::Status::success : cli::Status::usage_or_io;
    }
    system::allow_many_connections();
    return serve(*options);
}

} // namespace
} // namespace creel::leaderboard

int main(int argc, char** argv) {
    // A closed log or a full disk should fail a write rather than kill the server.
    creel::system::survive_closed_pipes();
    creel::system::explain_limits();
    // Qt warns of each statement that a lost connection takes with it. The request's own line has the cause.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtCriticalMsg || type == QtFatalMsg) {
            creel::leaderboard::log_line(text.toStdString());
        }
    });
    // GLib's event loop costs more for each connection than Qt's own.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    return static_cast<int>(creel::leaderboard::run(QCoreApplication::arguments()));
}
