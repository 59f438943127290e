find_package(Qt6 6.4 REQUIRED COMPONENTS Network Sql GLOBAL)
find_package(Boost 1.74 REQUIRED CONFIG)

# What the player and the server must agree on.
creel_layer(guest_name
    SOURCES guest_name.cpp
    PUBLIC Creel::pipeline)

# The editor serves a game with it too.
creel_layer(http
    SOURCES
        http/client_address.cpp
        http/clock.cpp
        http/http_server.cpp
        http/log.cpp
        http/messages.cpp
        http/refusal.cpp
        http/request.cpp
        http/static_files.cpp
    PUBLIC Creel::store Qt6::Network
    PRIVATE Boost::headers fmt::fmt)

creel_layer(leaderboard
    SOURCES
        database/database.cpp
        database/database_address.cpp
        database/migrations.cpp
        database/queries.cpp
        database/run_store_starts.cpp
        database/run_store_submissions.cpp
        runs/requests.cpp
        runs/run_verifier.cpp
        runs/secrets.cpp
        runs/stored_run.cpp
        runs/token.cpp
        service/json_answers.cpp
        service/leaders_page.cpp
        service/service.cpp
    PUBLIC Creel::guest_name Creel::http Qt6::Sql
    PRIVATE fmt::fmt)

# Beast is slow to compile, so an edit to a neighbour must not compile it again. Its parser also asserts on
# legal requests, such as an empty chunked body that arrives in pieces, which would let a client end the server.
set_source_files_properties(http/http_server.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS BOOST_DISABLE_ASSERTS)
