find_package(Qt6 6.4 REQUIRED COMPONENTS HttpServer Network Sql GLOBAL)

# What the player and the server must agree on.
creel_layer(ranked
    SOURCES ranked/guest_name.cpp ranked/ranked_dive.cpp
    PUBLIC Creel::pipeline)

creel_layer(leaderboard
    SOURCES
        answers.cpp
        client_address.cpp
        connection.cpp
        database.cpp
        database_address.cpp
        http.cpp
        http_server.cpp
        leaders_page.cpp
        ledger_runs.cpp
        ledger_starts.cpp
        migrations.cpp
        referee.cpp
        requests.cpp
        secrets.cpp
        service.cpp
        standings.cpp
        stored_run.cpp
        token.cpp
    PUBLIC Creel::ranked Qt6::Network Qt6::Sql
    PRIVATE Qt6::HttpServer fmt::fmt)
