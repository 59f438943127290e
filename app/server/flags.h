#pragma once

#include "app/cli/command.h"

namespace creel::leaderboard {

/// The help, the man page and shell completion are made from this.
inline cli::Program server_program() {
    return {
        .name = "creel-server",
        .summary = "Serves a leaderboard that replays every score. It prints its URL once it serves.",
        .parameters = {{.names = "PACK",
                        .help = "The pack that the players have; with --web, it may be left out",
                        .is_optional = true},
                       {.names = "--web",
                        .help = "Also serve this folder from creel export-web, with ranked dives",
                        .value = "DIR"},
                       {.names = "--listen",
                        .help = "Where to listen; port 0 picks a free one",
                        .value = "ADDRESS:PORT",
                        .fallback = "127.0.0.1:8080"},
                       {.names = "--db",
                        .help = "An SQLite file, or postgresql://USER@HOST/NAME",
                        .value = "FILE_OR_URL",
                        .fallback = "leaderboard.sqlite"},
                       {.names = "--token-life",
                        .help = "How long after its start a run may be submitted",
                        .value = "SECONDS",
                        .fallback = "900"},
                       {.names = "--guest-starts",
                        .help = "Runs that one guest may start in a minute; 0 for any number",
                        .value = "N",
                        .fallback = "20"},
                       {.names = "--address-starts",
                        .help = "Runs that one address may start in a minute; 0 for any number",
                        .value = "N",
                        .fallback = "200"},
                       {.names = "--timeout",
                        .help = "How long a request may take to arrive, and a connection may idle",
                        .value = "SECONDS",
                        .fallback = "10"},
                       {.names = "--max-connections",
                        .help = "Beyond this, the connection that has waited longest is closed",
                        .value = "N",
                        .fallback = "900"},
                       {.names = "--trusted-proxy",
                        .help = "Believe X-Forwarded-For from this address or range; may be repeated",
                        .value = "RANGE",
                        .repeats = true}},
        .exit_statuses =
            "Exit status: 0 a clean stop, 1 the pack or the database's content is at fault, 2 wrong usage or a failed read or write."};
}

} // namespace creel::leaderboard
