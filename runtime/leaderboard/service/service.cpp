#include "runtime/leaderboard/service/service.h"

#include "runtime/leaderboard/database/migrations.h"
#include "runtime/leaderboard/http/clock.h"
#include "runtime/leaderboard/runs/secrets.h"
#include "runtime/leaderboard/service/json_answers.h"
#include "runtime/leaderboard/service/leaders_page.h"
#include "runtime/replay/ranked_dive.h"

#include <QThread>

#include <algorithm>
#include <array>

namespace creel::leaderboard {
namespace {

constexpr std::string_view runs_path = "/api/runs/";
/// Each number of rows makes another prepared statement.
constexpr std::size_t most_writes_at_once = 32;

Response respond(const OrRefusal<Value>& answer) {
    return answer ? json_response(*answer) : json_response(answer.error());
}

Refusal database_refusal() {
    return {faults::unavailable, phrase("The leaderboard's database is not answering. Try again soon."), 1};
}

Response failure_response(const std::exception& error) {
    auto response =
        json_response(dynamic_cast<const DatabaseError*>(&error) != nullptr
                          ? database_refusal()
                          : Refusal{faults::internal, phrase("The server failed. Its log says why.")});
    response.note.append(": ").append(error.what());
    return response;
}

} // namespace

Result<std::unique_ptr<Service>> Service::open(Pack pack, const DatabaseAddress& address,
                                               const ServiceOptions& options) {
    RankedGame game{.pack = std::move(pack)};
    game.pack_hash = game.pack.manifest.hash();
    for (const auto& spot : ranked_spots(game.pack.content)) {
        game.spots.push_back({.plan = ranked_plan(game.pack.content, spot)});
    }
    if (game.spots.empty()) {
        return tl::unexpected(Failure{
            .cause = Failure::Cause::content,
            .message =
                phrase("The pack has no spot that is fished by diving, so there is nothing to rank.")});
    }
    if (const auto migrated = migrate(address); !migrated) {
        return tl::unexpected(migrated.error());
    }
    std::string key;
    try {
        Database database(address);
        database.writing([&] {
            for (auto& spot : game.spots) {
                spot.leaderboard_id =
                    open_leaderboard(database, game.pack_hash, game.rules_version(), spot.id());
            }
            // Deleting the key is how it is changed.
            const auto stored = database.row<std::string>("SELECT secret FROM signing_key");
            key = stored ? std::get<0>(*stored) : new_secret();
            if (!stored) {
                database.run("INSERT INTO signing_key VALUES (?)", {key});
            }
        });
    } catch (const DatabaseError& error) {
        return database_failure(address, error.what());
    }
    return std::make_unique<Service>(std::move(game), std::move(key), address, options);
}

Service::Service(RankedGame game, std::string signing_key, const DatabaseAddress& address,
                 const ServiceOptions& options)
    : game_(std::move(game)), signing_key_(std::move(signing_key)), options_(options),
      writer_(address, 1, most_writes_at_once,
              [this](Database& database, std::vector<Writing>& jobs) { write(database, jobs); }),
      readers_(address, std::clamp(QThread::idealThreadCount(), 4, 8), 1,
               [this](Database& database, std::vector<Arrival>& jobs) {
                   read({std::move(jobs.front()), database});
               }) {}

void Service::handle(Request request, Reply reply) {
    auto cookie = guest_cookie_in(request.header("Cookie"));
    readers_.add({std::move(request), std::move(reply), std::move(cookie), now_ms()});
}

void Service::read(const Call& call) {
    Outcome outcome;
    try {
        outcome = route(call);
    } catch (const std::exception& error) {
        outcome = failure_response(error);
    }
    if (outcome) {
        call.reply(std::move(*outcome));
    }
}

void Service::write(Database& database, std::vector<Writing>& jobs) {
    // Submissions first, and their responses likewise.
    std::ranges::stable_partition(
        jobs, [](const Writing& job) { return std::holds_alternative<Submission>(job.task); });
    std::vector<Submission> submissions;
    std::vector<Start> starts;
    for (auto& job : jobs) {
        if (auto* submission = std::get_if<Submission>(&job.task)) {
            submissions.push_back(std::move(*submission));
        } else {
            starts.push_back(std::get<Start>(std::move(job.task)));
        }
    }
    std::vector<Response> responses;
    try {
        std::vector<OrRefusal<Receipt>> receipts;
        std::vector<OrRefusal<OpenedRun>> opened;
        database.writing([&] {
            receipts = close_runs(database, submissions);
            opened = open_runs(database, starts, options_.limits);
        });
        for (const auto& receipt : receipts) {
            responses.push_back(respond(receipt.map(receipt_json)));
        }
        for (std::size_t index = 0; index < starts.size(); ++index) {
            responses.push_back(started(starts[index], opened[index]));
        }
    } catch (const std::exception& error) {
        responses.assign(jobs.size(), failure_response(error));
    }
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        jobs[index].reply(std::move(responses[index]));
    }
}

Response Service::started(const Start& start, const OrRefusal<OpenedRun>& opened) const {
    if (!opened) {
        return json_response(opened.error());
    }
    const Token token{guest_key(opened->cookie),
                      game_.pack_hash,
                      game_.rules_version(),
                      start.asked.spot->id(),
                      new_seed(),
                      opened->started_ms,
                      opened->started_ms + (std::int64_t{1000} * options_.token_life_s)};
    auto response = json_response(start_json(token, signed_text(token, signing_key_), opened->name));
    response.headers.emplace_back("Set-Cookie", guest_cookie_header(opened->cookie, start.is_https));
    return response;
}

Service::Outcome Service::route(const Call& call) {
    struct Route {
        std::string_view path;
        bool is_post;
        Outcome (Service::*serve)(const Call&);
    };
    static constexpr std::array<Route, 9> routes{{{"/api/run/start", true, &Service::start},
                                                  {"/api/run/submit", true, &Service::submit},
                                                  {"/api/spots", false, &Service::spots},
                                                  {"/api/leaders", false, &Service::leaders},
                                                  {"/api/me", false, &Service::me},
                                                  {runs_path, false, &Service::past_run},
                                                  {"/leaders", false, &Service::page},
                                                  {"/", false, &Service::page},
                                                  {"/healthz", false, &Service::health}}};
    const auto& request = call.request;
    const auto* found = std::ranges::find(
        routes, request.path.starts_with(runs_path) ? runs_path : std::string_view(request.path),
        &Route::path);
    if (found == routes.end()) {
        return respond(
            refuse(faults::no_route, {phrase("There is nothing at %1."), {in_quotes(request.path)}}));
    }
    if (found->is_post ? request.method != "POST" : request.method != "GET" && request.method != "HEAD") {
        const auto* allowed = found->is_post ? "POST" : "GET, HEAD";
        auto response = respond(refuse(faults::bad_method, {phrase("This route takes only %1."), {allowed}}));
        response.headers.emplace_back("Allow", allowed);
        return response;
    }
    // Such a start would come without the guest's cookie, and replace it.
    if (found->is_post && request.header("Sec-Fetch-Site") == "cross-site") {
        return respond(refuse(faults::cross_site, phrase("A page of another site cannot play here.")));
    }
    return (this->*found->serve)(call);
}

Service::Outcome Service::start(const Call& call) {
    const auto asked = read_start(game_, call.request.body);
    if (!asked) {
        return json_response(asked.error());
    }
    writer_.add({Start{*asked, call.cookie, call.request.client, call.request.is_https}, call.reply});
    return std::nullopt;
}

Service::Outcome Service::submit(const Call& call) {
    const auto asked = read_submit(call.request.body);
    if (!asked) {
        return json_response(asked.error());
    }
    const auto token = verified_token(asked->run_token, signing_key_);
    if (!token) {
        return respond(
            refuse(faults::bad_token, phrase("The run's token was not made by this leaderboard.")));
    }
    if (token->guest_key != guest_key(call.cookie)) {
        return respond(refuse(faults::other_guest,
                              call.cookie.empty()
                                  ? phrase("The request lacks the cookie of the guest who started this run.")
                                  : phrase("The run was started by another guest.")));
    }
    writer_.add({verify_run(game_, *token, *asked, call.arrived_ms), call.reply});
    return std::nullopt;
}

Service::Outcome Service::spots(const Call& /*call*/) {
    return json_response(spots_json(game_));
}

Service::Outcome Service::leaders(const Call& call) {
    return respond(
        read_leaderboard_query(game_, call.request.query).map([&](const LeaderboardRequest& asked) {
            return leaderboard_json(game_, read_leaderboard(call.database, asked, call.cookie));
        }));
}

Service::Outcome Service::me(const Call& call) {
    return json_response(profile_json(read_profile(call.database, game_, call.cookie)));
}

Service::Outcome Service::past_run(const Call& call) {
    constexpr std::string_view suffix = "/replay";
    auto id = std::string_view(call.request.path).substr(runs_path.size());
    const bool is_replay_alone = id.ends_with(suffix);
    id.remove_suffix(is_replay_alone ? suffix.size() : 0);
    return respond(read_run(call.database, game_, id).map([&](const PastRun& run) {
        return is_replay_alone ? replay_json(game_, run) : run_json(game_, run);
    }));
}

Service::Outcome Service::page(const Call& call) {
    try {
        return leaders_page(game_, read_leaderboard_query(game_, call.request.query, game_.spots.data())
                                       .map([&call](const LeaderboardRequest& asked) {
                                           return read_leaderboard(call.database, asked, call.cookie);
                                       }));
    } catch (const DatabaseError& error) {
        auto response = leaders_page(game_, tl::unexpected(database_refusal()));
        response.note.append(": ").append(error.what());
        return response;
    }
}

Service::Outcome Service::health(const Call& call) {
    call.database.reading([&call] { call.database.number("SELECT version FROM creel_schema"); });
    return json_response(Value(Value::Object{{"ok", true}}));
}

} // namespace creel::leaderboard
