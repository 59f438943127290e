#pragma once

#include "runtime/pipeline/load.h"
#include "tests/runtime/leaderboard/support/diver.h"
#include "tests/runtime/leaderboard/support/server_process.h"

namespace creel::test {

/// A game with its server, which can go and come back.
struct ServedGame {
    explicit ServedGame(const Files& files = quick_dives(), QStringList server_flags = {})
        : path(pack_of(files, folder.beside("game.creelpack"))), pack(load_pack(path).value()),
          flags(std::move(server_flags)) {
        serve();
    }

    void serve() {
        server = std::make_unique<ServerProcess>(path, folder.beside("board.sqlite"),
                                                 flags + QStringList{"--listen", address()});
        port = server->port();
    }

    QString address() const { return "127.0.0.1:" + QString::number(port); }
    HttpAnswer ask(const std::string& route) const { return HttpClient(port).get(route); }

    Sandbox folder;
    QString path;
    Pack pack;
    QStringList flags;
    std::uint16_t port = 0;
    std::unique_ptr<ServerProcess> server;
};

} // namespace creel::test
