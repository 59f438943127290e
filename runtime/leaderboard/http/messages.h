#pragma once

#include "runtime/leaderboard/http/client_address.h"
#include "runtime/leaderboard/http/refusal.h"
#include "runtime/leaderboard/http/request.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>

namespace creel::leaderboard {

// Between Beast's messages and the server's own requests and responses.

namespace http = boost::beast::http;
using Parser = http::request_parser<http::string_body>;
using SpanBody = http::span_body<const char>;

/// Beast passes over an encoding that it does not know. A proxy might then disagree on where the request
/// ends, and its body be taken for another client's request.
bool has_a_clear_length(const Parser& parser);

/// All but the body. It is taken before that arrives, since Beast adds a body's trailers to the headers.
Request head_of(const Parser& parser, const QHostAddress& peer, const TrustedProxies& proxies);

/// The response must outlive it.
http::response<SpanBody> message_of(const Response& response, bool with_body, bool closes);

/// For a request that could not be read.
Refusal refusal_for(const boost::system::error_code& error);

} // namespace creel::leaderboard
