#pragma once

#include "app/cli/command.h"
#include "runtime/leaderboard/http/http_server.h"
#include "runtime/leaderboard/service/service.h"

namespace creel::leaderboard {

struct Options {
    QString pack;
    /// Empty if no game is served.
    QString web_folder;
    QHostAddress host;
    quint16 port = 0;
    DatabaseAddress database;
    ServiceOptions service;
    HttpOptions http;
};

/// Or what is wrong with the usage.
tl::expected<Options, Message> read_options(const cli::Arguments& arguments);

} // namespace creel::leaderboard
