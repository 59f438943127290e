find_package(Qt6 6.4 REQUIRED COMPONENTS HttpServer Network Sql GLOBAL)

# What the player and the server must agree on.
creel_layer(ranked
    SOURCES ranked/guest_name.cpp ranked/ranked_dive.cpp
    PUBLIC Creel::pipeline)

creel_layer(leaderboard
    SOURCES
        database/database.cpp
        database/database_address.cpp
        database/migrations.cpp
        database/queries.cpp
        database/run_store_starts.cpp
        database/run_store_submissions.cpp
        http/client_address.cpp
        http/connection.cpp
        http/http.cpp
        http/http_server.cpp
        runs/requests.cpp
        runs/run_verifier.cpp
        runs/secrets.cpp
        runs/stored_run.cpp
        runs/token.cpp
        service/json_answers.cpp
        service/leaders_page.cpp
        service/service.cpp
    PUBLIC Creel::ranked Qt6::Network Qt6::Sql
    PRIVATE Qt6::HttpServer fmt::fmt)
