#pragma once

#include "content/model/json/path.h"
#include "content/model/json/value.h"
#include "content/store/disk.h"

namespace creel::test {

struct HttpAnswer {
    /// 0 if the connection ended first.
    int status = 0;
    std::string head;
    std::string body;

    /// Empty if there is none.
    std::string header(const char* name) const;
    Value json() const;
    /// A part of that JSON, or else a list that holds the whole body.
    Value at(const Path& path) const;
    /// −1, or empty, if there is none.
    std::int64_t number(const Path& path) const;
    std::string text(const Path& path) const;
    /// `200`, or `422 wrong-score`.
    QString verdict() const;
};

/// One keep-alive connection to a port of 127.0.0.1, and a guest's cookie. It blocks, and needs no event
/// loop.
class HttpClient {
public:
    explicit HttpClient(std::uint16_t port) : port_(port) {}

    HttpAnswer get(const std::string& path) { return ask("GET", path); }
    HttpAnswer post(const std::string& path, const Value& body);
    HttpAnswer ask(const std::string& method, const std::string& path, const std::string& body = {});

    /// The bytes that `ask` would send.
    std::string request_text(const std::string& method, const std::string& path,
                             const std::string& body = {}) const;
    /// Connects if need be. False if that fails, or the server stops taking the bytes.
    bool send(std::string_view bytes);
    HttpAnswer receive(bool has_body = true);
    /// Whether the server sends something, or closes, within this time.
    bool hears_within(int milliseconds) const;
    /// Whether the server closes the connection, with nothing more to say.
    bool is_closed_by_server();
    /// Shuts down its sending side alone.
    void finish_sending();
    void hang_up();
    /// The same guest, at another server.
    void move_to(std::uint16_t port);

    /// `creel_guest=…`, from the last answer that set it.
    std::string cookie;
    /// Lines for every request, each with its CRLF.
    std::string headers;

private:
    bool read_more();

    std::uint16_t port_;
    std::optional<Descriptor> socket_;
    std::string received_;
};

/// A port of 127.0.0.1 that nothing listens on just now.
std::uint16_t free_port();

} // namespace creel::test
