#include "runtime/leaderboard/http/http_server.h"

#include "content/system/process.h"
#include "runtime/leaderboard/http/log.h"
#include "runtime/leaderboard/http/messages.h"
#include "runtime/leaderboard/http/refusal.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include <set>
#include <tuple>

namespace creel::leaderboard {
namespace {

namespace asio = boost::asio;
using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using Time = std::chrono::steady_clock::time_point;

Time steady_now() {
    return std::chrono::steady_clock::now();
}

/// Makes an operation something to `co_await`, which leaves its error here.
auto into(error_code& error) {
    return asio::redirect_error(asio::use_awaitable, error);
}

void rethrow(const std::exception_ptr& failure) {
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace

struct HttpServer::State {
    State(HttpOptions given, Handler handle) : options(std::move(given)), handler(std::move(handle)) {}

    awaitable<void> accept_connections();
    void admit(tcp::socket socket);
    void log(std::string_view line) const {
        if (options.logs) {
            log_line(line);
        }
    }

    HttpOptions options;
    Handler handler;
    std::set<Connection*> connections;
    /// Requests that wait for their answers, whether or not their clients still do.
    int pending = 0;
    asio::io_context context{1};
    tcp::acceptor acceptor{context};
};

/// Takes a client's requests one at a time, so its answers are in order, and a client that does not read them
/// gets no more.
class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(State& server, tcp::socket socket, const QHostAddress& peer)
        : server_(server), socket_(std::move(socket)), timer_(server.context), peer_(peer) {}

    static awaitable<void> run(std::shared_ptr<Connection> self) {
        for (bool stays_open = true; stays_open;) {
            stays_open = co_await self->exchange();
        }
        self->close();
    }

    /// Closes once it has answered the request that has begun, if one has.
    void wind_down() {
        if (stage_ == Stage::idle) {
            interrupt();
        }
    }

    void close() {
        server_.connections.erase(this);
        error_code ignored;
        std::ignore = socket_.close(ignored);
    }

    /// When there are too many, the least of these is closed.
    std::pair<bool, Time> claim_to_stay() const { return {stage_ == Stage::serving, waiting_since_}; }

private:
    enum class Stage : std::uint8_t { idle, reading, serving, writing };

    bool is_stopping() const { return !server_.acceptor.is_open(); }

    /// One request and its answer. False if no other may follow.
    awaitable<bool> exchange() {
        enter(Stage::idle);
        const bool has_begun = co_await await_request();
        if (!has_begun) {
            co_return false;
        }
        enter(Stage::reading);
        Parser parser;
        Request request;
        const auto fault = co_await read(parser, request);
        if (fault && (!socket_.is_open() || fault == asio::error::connection_reset)) {
            co_return false;
        }
        Response response;
        if (fault) {
            response = json_response(refusal_for(fault));
            server_.log(fmt::format("{} - - {} - {}", peer_.toString().toStdString(), response.status,
                                    response.note));
        } else {
            response = co_await serve(std::move(request));
        }

        enter(Stage::writing);
        const bool closes = fault || !parser.keep_alive() || is_stopping();
        auto message = message_of(response, parser.get().method() != http::verb::head, closes);
        error_code error;
        for (http::response_serializer<SpanBody> writer(message); !error && !writer.is_done();) {
            co_await http::async_write_some(socket_, writer, into(error));
            if (response.file) {
                enter(Stage::writing);
            }
        }
        if (!error && closes && (fault || buffer_.size() > 0 || has_unread_bytes())) {
            co_await linger();
        }
        co_return !error && !closes;
    }

    /// Waits for a request's first byte. Some clients send an empty line before it.
    awaitable<bool> await_request() {
        for (error_code error; !error;) {
            const std::string_view bytes(static_cast<const char*>(buffer_.data().data()), buffer_.size());
            buffer_.consume(std::min(bytes.find_first_not_of("\r\n"), bytes.size()));
            if (buffer_.size() > 0 || (is_stopping() && !has_unread_bytes())) {
                break;
            }
            error = co_await receive();
        }
        co_return buffer_.size() > 0;
    }

    awaitable<error_code> read(Parser& parser, Request& request) {
        parser.header_limit(std::uint32_t{most_request_bytes});
        parser.body_limit(std::uint64_t{most_request_bytes});
        parsed_bytes_ = 0;
        auto error = co_await parse_until(parser, &Parser::is_header_done);
        if (error || !has_a_clear_length(parser)) {
            co_return error ? error : error_code(http::error::bad_transfer_encoding);
        }
        if (parser.content_length().value_or(0) > most_request_bytes - parsed_bytes_) {
            co_return http::error::body_limit;
        }
        request = head_of(parser, peer_, server_.options.proxies);
        if (!parser.is_done() && parser.get().version() == 11 &&
            boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
            static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
            enter(Stage::writing);
            co_await asio::async_write(socket_, asio::buffer(go_on), into(error));
            enter(Stage::reading);
        }
        if (!error) {
            error = co_await parse_until(parser, &Parser::is_done);
        }
        request.body = std::move(parser.get().body());
        co_return error;
    }

    /// Beast's own loop would not count chunk lines and trailers, and throws where nothing can catch it.
    awaitable<error_code> parse_until(Parser& parser, bool (Parser::*is_reached)() const) {
        error_code error;
        while (!error && !(parser.*is_reached)()) {
            error = parse_some(parser);
            if (error == http::error::need_more) {
                error = co_await receive();
            }
        }
        co_return error;
    }

    error_code parse_some(Parser& parser) {
        error_code error = http::error::need_more;
        try {
            const auto used = buffer_.size() > 0 ? parser.put(buffer_.data(), error) : 0;
            buffer_.consume(used);
            parsed_bytes_ += used;
        } catch (const std::length_error&) {
            // One header has over 64 KiB.
            return http::error::bad_value;
        }
        const auto bytes = parsed_bytes_ + (error == http::error::need_more ? buffer_.size() : 0);
        return bytes > most_request_bytes ? error_code(http::error::body_limit) : error;
    }

    /// Adds to the buffer, unless it is interrupted.
    awaitable<error_code> receive() {
        if (timer_.expiry() <= steady_now()) {
            co_return asio::error::timed_out;
        }
        error_code error;
        const auto count = co_await socket_.async_read_some(buffer_.prepare(16'384), into(error));
        buffer_.commit(count);
        co_return error == asio::error::operation_aborted ? error_code() : error;
    }

    awaitable<Response> serve(Request request) {
        // Neither a token nor a cookie fits in what is kept of the path.
        constexpr std::size_t logged_path = 40;
        const auto asked = fmt::format("{} {} {}", request.client.toString().toStdString(), request.method,
                                       request.path.empty() ? "-" : request.path.substr(0, logged_path));
        const auto began = steady_now();
        Response response;
        if (server_.pending >= server_.options.most_connections) {
            response = json_response(
                Refusal{faults::unavailable, phrase("The server is too busy. Try again soon."), 1});
        } else {
            stage_ = Stage::serving;
            ++server_.pending;
            // Only the reply ends this wait, so what it refers to is still there.
            timer_.expires_at(Time::max());
            server_.handler(std::move(request), [this, &response](Response reply) {
                response = std::move(reply);
                asio::post(server_.context, [this] { timer_.cancel(); });
            });
            error_code cancelled;
            co_await timer_.async_wait(into(cancelled));
            --server_.pending;
        }
        const std::chrono::duration<double, std::milli> taken = steady_now() - began;
        server_.log(fmt::format("{} {} {:.1f}ms{}{}", asked, response.status, taken.count(),
                                response.note.empty() ? "" : " ", response.note));
        co_return response;
    }

    /// To close with bytes unread would reset the connection, and the client might never see its answer.
    awaitable<void> linger() {
        set_deadline(std::chrono::seconds(1));
        error_code error;
        std::ignore = socket_.shutdown(tcp::socket::shutdown_send, error);
        while (!error) {
            buffer_.clear();
            error = co_await receive();
        }
    }

    void enter(Stage stage) {
        stage_ = stage;
        set_deadline(std::chrono::seconds(server_.options.timeout_s));
    }

    /// A time-out of Beast's would close the socket, and leave no way to say 408.
    void set_deadline(std::chrono::seconds allowed) {
        waiting_since_ = steady_now();
        timer_.expires_at(waiting_since_ + allowed);
        timer_.async_wait([weak = weak_from_this()](const error_code& cancelled) {
            const auto self = weak.lock();
            if (cancelled || !self || self->timer_.expiry() > steady_now()) {
                return;
            }
            if (self->stage_ == Stage::writing) {
                self->close();
            } else {
                self->interrupt();
            }
        });
    }

    void interrupt() {
        error_code ignored;
        std::ignore = socket_.cancel(ignored);
    }

    bool has_unread_bytes() const {
        error_code ignored;
        return socket_.available(ignored) > 0;
    }

    State& server_;
    tcp::socket socket_;
    asio::steady_timer timer_;
    QHostAddress peer_;
    boost::beast::flat_buffer buffer_;
    /// Of the request that is arriving.
    std::size_t parsed_bytes_ = 0;
    Stage stage_ = Stage::idle;
    Time waiting_since_ = steady_now();
};

awaitable<void> HttpServer::State::accept_connections() {
    while (acceptor.is_open()) {
        error_code error;
        co_await acceptor.async_wait(tcp::acceptor::wait_read, into(error));
        // With one for each turn of the loop, newcomers would queue up behind busy connections.
        for (int count = 0; count < 32 && !error; ++count) {
            if (auto socket = acceptor.accept(error); !error) {
                admit(std::move(socket));
            }
        }
        if (error && error != asio::error::would_block && error != asio::error::connection_aborted &&
            acceptor.is_open()) {
            // It may have run out of descriptors.
            log_line("Cannot accept a connection: " + error.message());
            asio::steady_timer pause(context, std::chrono::seconds(1));
            co_await pause.async_wait(into(error));
        }
    }
}

void HttpServer::State::admit(tcp::socket socket) {
    system::keep_from_children(socket.native_handle());
    error_code error;
    std::ignore = socket.set_option(tcp::no_delay(true), error);
    const auto peer = socket.remote_endpoint(error);
    if (error) {
        return;
    }
    // Those who only hold a connection open must not keep others out.
    if (std::ssize(connections) >= options.most_connections) {
        std::ranges::min(connections, {}, &Connection::claim_to_stay)->close();
    }
    const auto connection = std::make_shared<Connection>(*this, std::move(socket), QHostAddress(peer.data()));
    connections.insert(connection.get());
    asio::co_spawn(context, Connection::run(connection), rethrow);
}

HttpServer::HttpServer(HttpOptions options, Handler handler)
    : state_(std::make_unique<State>(std::move(options), std::move(handler))) {}

HttpServer::~HttpServer() = default;

tl::expected<quint16, std::string> HttpServer::listen(const QHostAddress& address, quint16 port) {
    auto& acceptor = state_->acceptor;
    try {
        const tcp::endpoint endpoint(asio::ip::make_address(address.toString().toStdString()), port);
        acceptor.open(endpoint.protocol());
        system::keep_from_children(acceptor.native_handle());
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        if (endpoint.address().is_v6()) {
            acceptor.set_option(asio::ip::v6_only(false));
        }
        // Without either of these, `accept` could block.
        acceptor.non_blocking(true);
        acceptor.set_option(tcp::acceptor::enable_connection_aborted(true));
        acceptor.bind(endpoint);
        acceptor.listen();
        return acceptor.local_endpoint().port();
    } catch (const boost::system::system_error& failure) {
        // On a system without IPv6, every address is every IPv4 address.
        if (address == QHostAddress::AnyIPv6 && failure.code() == asio::error::address_family_not_supported) {
            return listen(QHostAddress::AnyIPv4, port);
        }
        return tl::unexpected(failure.code().message());
    }
}

void HttpServer::run(int stop_descriptor) {
    asio::posix::stream_descriptor stop(state_->context, stop_descriptor);
    stop.async_wait(asio::posix::stream_descriptor::wait_read, [this, &stop](const error_code& /*error*/) {
        stop.release();
        state_->acceptor.close();
        std::ranges::for_each(state_->connections, &Connection::wind_down);
    });
    run();
}

void HttpServer::run() {
    asio::co_spawn(state_->context, state_->accept_connections(), rethrow);
    state_->context.run();
}

void HttpServer::abort() {
    asio::post(state_->context, [this] {
        state_->acceptor.close();
        while (!state_->connections.empty()) {
            (*state_->connections.begin())->close();
        }
    });
}

} // namespace creel::leaderboard
