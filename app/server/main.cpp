#include "app/cli/command_line.h"
#include "app/cli/output.h"
#include "app/server/flags.h"
#include "app/server/options.h"
#include "app/server/web_folder.h"
#include "content/system/process.h"
#include "runtime/leaderboard/http/log.h"
#include "runtime/pipeline/load.h"

#include <QCoreApplication>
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
    const bool is_everywhere = host == QHostAddress::AnyIPv6 || host == QHostAddress::AnyIPv4;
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
    const auto game =
        options.web_folder.isEmpty() ? StaticFiles() : read_web_folder(options.web_folder, *pack);
    if (!game) {
        return complain(game.error());
    }
    // The port comes first, so that a second server by mistake leaves no database behind.
    std::unique_ptr<Service> service;
    HttpServer server(options.http, [&service, &game](Request request, Reply reply) {
        if (auto file = request.path.starts_with('/') ? game->answer(request.path.substr(1), request)
                                                      : std::nullopt) {
            reply(std::move(*file));
        } else {
            service->handle(std::move(request), std::move(reply));
        }
    });
    const auto port = server.listen(options.host, options.port);
    if (!port) {
        return complain(
            {.message = {phrase("Cannot listen on port %1 of %2: %3. Choose another with --listen."),
                         {options.port, options.host.toString().toStdString(), port.error()}}});
    }
    const auto stops = system::stop_signals();
    auto opened = Service::open(std::move(*pack), options.database, options.service);
    if (!opened) {
        return complain(opened.error());
    }
    service = std::move(*opened);

    std::cout << url_of(options.host, *port) << '\n' << std::flush;
    server.run(stops.number());
    // Its threads reply through the server.
    service.reset();
    return cli::Status::success;
}

cli::Status run(int count, const char* const* words) {
    const auto arguments = cli::parse_command_line(server_program(), count, words);
    if (!arguments) {
        return arguments.error();
    }
    const auto options = read_options(*arguments);
    if (!options) {
        return complain({.message = {phrase("%1 See creel-server --help."), {options.error()}}});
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
    // Qt finds its database drivers through this.
    const QCoreApplication application(argc, argv);
    return static_cast<int>(creel::leaderboard::run(argc, argv));
}
