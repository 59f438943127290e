#include "editor/panels/browser/game_server.h"

#include "content/pack/pack.h"
#include "runtime/leaderboard/http/http_server.h"
#include "runtime/leaderboard/http/refusal.h"
#include "runtime/leaderboard/http/static_files.h"
#include "runtime/web_export/web_files.h"
#include "runtime/web_export/web_game.h"

#include <QUuid>

#include <mutex>
#include <thread>

namespace creel {

struct GameServer::Parts {
    leaderboard::Response answer(const leaderboard::Request& request) {
        using namespace leaderboard;
        const auto missing = [] {
            return json_response(Refusal{faults::no_route, phrase("There is nothing here.")});
        };
        if (!request.path.starts_with(root)) {
            return missing();
        }
        const auto name = request.path.substr(root.size());
        std::unique_lock lock(guard);
        if (name == web_files::edition) {
            return {.type = "text/plain", .body = edition};
        }
        if (name == web_files::pack && std::exchange(packed_edition, edition) != edition) {
            const auto latest = content;
            lock.unlock();
            // Content that is past a pack's limits leaves the last pack in its place.
            std::ignore =
                write_pack(latest, name).map([&](PackBytes pack) { files.put(name, std::move(pack.bytes)); });
        }
        return files.answer(name, request).value_or(missing());
    }

    std::string root;
    leaderboard::StaticFiles files;
    std::string packed_edition;

    std::mutex guard;
    Snapshot content;
    /// Random, so that a page also notices an editor that has started again.
    std::string edition;

    leaderboard::HttpServer http{{.timeout_s = 10, .most_connections = 100, .logs = false},
                                 [this](const leaderboard::Request& request,
                                        const leaderboard::Reply& reply) { reply(answer(request)); }};
    quint16 port = 0;
    std::thread thread;
};

Result<std::unique_ptr<GameServer>> GameServer::start(const QHostAddress& address, quint16 port,
                                                      const QString& secret, const Snapshot& content) {
    auto runtime = read_web_runtime();
    if (!runtime) {
        return tl::unexpected(runtime.error());
    }
    auto parts = std::make_unique<Parts>();
    const auto taken = parts->http.listen(address, port);
    if (!taken) {
        return tl::unexpected(
            Failure{.message = {phrase("Cannot listen on port %1: %2."), {port, taken.error()}}});
    }
    parts->port = *taken;
    parts->root = '/' + secret.toStdString() + '/';
    parts->thread = std::thread([&served = *parts, site = live_site(*runtime)] {
        for (const auto& [name, bytes] : site) {
            served.files.put(name, bytes);
        }
        served.http.run();
    });
    auto server = std::make_unique<GameServer>(std::move(parts));
    server->publish(content);
    return server;
}

GameServer::GameServer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

GameServer::~GameServer() {
    parts_->http.abort();
    parts_->thread.join();
}

quint16 GameServer::port() const {
    return parts_->port;
}

void GameServer::publish(const Snapshot& content) {
    const std::scoped_lock lock(parts_->guard);
    parts_->content = content;
    parts_->edition = QUuid::createUuid().toString().toStdString();
}

} // namespace creel
