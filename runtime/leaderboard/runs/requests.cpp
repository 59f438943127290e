#include "runtime/leaderboard/runs/requests.h"

#include "content/model/json/json_reader.h"
#include "runtime/core/cast.h"
#include "runtime/leaderboard/guest_name.h"

namespace creel::leaderboard {
namespace {

OrRefusal<Value> read_object(const std::string& body) {
    auto document = read_json(body);
    if (!document) {
        return refuse(faults::bad_request, {phrase("The request's body cannot be read, at line %1. %2"),
                                            {document.error().line, document.error().message}});
    }
    if (document->root.object() == nullptr) {
        return refuse(faults::bad_request, phrase("The request's body must be a JSON object."));
    }
    return std::move(document->root);
}

/// A member that is missing or null is empty, unless it is required.
OrRefusal<std::string> text_member(const Value& object, std::string_view key, bool is_required) {
    const auto* member = object.find(key);
    if (member != nullptr && member->text() != nullptr) {
        return *member->text();
    }
    if (!is_required && (member == nullptr || member->is_null())) {
        return std::string();
    }
    return refuse(faults::bad_request, {phrase("The request needs a text for %1."), {in_quotes(key)}});
}

/// `12.0` is one too.
OrRefusal<std::int64_t> whole_member(const Value& object, std::string_view key) {
    const auto* member = object.find(key);
    if (member != nullptr && member->number() != nullptr) {
        if (const auto plain = natural_number(member->number()->digits)) {
            return *plain;
        }
        if (const auto number = member->decimal(); number && number->thousandths % Decimal::one == 0) {
            return number->thousandths / Decimal::one;
        }
    }
    return refuse(faults::bad_request,
                  {phrase("The request needs a whole number for %1."), {in_quotes(key)}});
}

OrRefusal<void> check_the_pack(const RankedGame& game, const Value& object) {
    const auto hash = text_member(object, "pack_hash", false);
    const auto* given_rules = object.find("rules_version");
    const auto rules = given_rules == nullptr || given_rules->is_null()
                           ? OrRefusal<std::int64_t>(game.rules_version())
                           : whole_member(object, "rules_version");
    if (!hash || !rules) {
        return tl::unexpected(hash ? rules.error() : hash.error());
    }
    if ((!hash->empty() && *hash != game.pack_hash) || *rules != game.rules_version()) {
        return refuse(faults::other_pack,
                      {phrase("This server ranks another version of the game: pack %1, rules version %2."),
                       {game.pack_hash, game.rules_version()}});
    }
    return {};
}

OrRefusal<std::int64_t> query_number(const QUrlQuery& query, const char* key, std::int64_t usual,
                                     std::int64_t most) {
    if (!query.hasQueryItem(key)) {
        return usual;
    }
    const auto number = natural_number(query.queryItemValue(key).toStdString());
    if (!number || *number < 1 || *number > most) {
        return refuse(faults::bad_request,
                      {phrase("%1 must be a whole number from 1 to %2."), {in_quotes(key), most}});
    }
    return *number;
}

} // namespace

OrRefusal<StartRequest> read_start(const RankedGame& game, const std::string& body) {
    return read_object(body).and_then([&game](const Value& object) -> OrRefusal<StartRequest> {
        // The pack comes first: another one may have other spots.
        const auto spot = check_the_pack(game, object)
                              .and_then([&object] { return text_member(object, "spot", true); })
                              .and_then([&game](const std::string& id) { return game.spot(id); });
        const auto typed = text_member(object, "name", false);
        if (!spot || !typed) {
            return tl::unexpected(spot ? typed.error() : spot.error());
        }
        const auto name = guest_name(*typed);
        if (!name) {
            return refuse(faults::bad_name, name.error());
        }
        return StartRequest{*spot, *name};
    });
}

OrRefusal<SubmitRequest> read_submit(const std::string& body) {
    auto object = read_object(body);
    if (!object) {
        return tl::unexpected(object.error());
    }
    auto token = text_member(*object, "run_token", true);
    const auto score = whole_member(*object, "score");
    if (!token || !score) {
        return tl::unexpected(token ? score.error() : token.error());
    }
    auto& inputs = (*object)["inputs"];
    if (inputs.list() == nullptr) {
        return refuse(faults::bad_request,
                      {phrase("The request needs a list for %1."), {in_quotes("inputs")}});
    }
    return SubmitRequest{std::move(*token), std::move(inputs), *score};
}

OrRefusal<LeaderboardRequest> read_leaderboard_query(const RankedGame& game, const QUrlQuery& query,
                                                     const RankedSpot* fallback) {
    const auto id = query.queryItemValue("spot", QUrl::FullyDecoded).toStdString();
    if (id.empty() && fallback == nullptr) {
        return refuse(faults::bad_request, phrase("Name a spot, as in ?spot=ID."));
    }
    const auto spot = id.empty() ? OrRefusal<const RankedSpot*>(fallback) : game.spot(id);
    if (!spot) {
        return tl::unexpected(spot.error());
    }
    const auto page = query_number(query, "page", 1, INT32_MAX);
    const auto per_page =
        query_number(query, "per_page", LeaderboardRequest::usual_rows, LeaderboardRequest::most_rows);
    if (!page || !per_page) {
        return tl::unexpected(page ? per_page.error() : page.error());
    }
    return LeaderboardRequest{*spot, *page, *per_page};
}

} // namespace creel::leaderboard
