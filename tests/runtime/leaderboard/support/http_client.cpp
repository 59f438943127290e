#include "tests/runtime/leaderboard/support/http_client.h"

#include "content/model/json/json_writer.h"
#include "tests/support/fixtures.h"

#include <QTcpServer>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <bit>

namespace creel::test {

std::string HttpAnswer::header(const char* name) const {
    const auto lines = QByteArray::fromStdString(head);
    const auto start = "\r\n" + QByteArray(name).toLower() + ':';
    const auto found = lines.toLower().indexOf(start);
    const auto from = found + start.size();
    return found < 0 ? std::string()
                     : lines.mid(from, lines.indexOf('\r', from) - from).trimmed().toStdString();
}

Value HttpAnswer::json() const {
    return test::json(body);
}

Value HttpAnswer::at(const Path& path) const {
    const auto root = json();
    const auto* value = value_at(root, path);
    return value != nullptr ? *value : Value(Value::List{"absent from: " + body});
}

std::int64_t HttpAnswer::number(const Path& path) const {
    const auto value = at(path);
    return value.number() != nullptr ? std::stoll(value.number()->digits) : -1;
}

std::string HttpAnswer::text(const Path& path) const {
    const auto value = at(path);
    return value.text() != nullptr ? *value.text() : std::string();
}

QString HttpAnswer::verdict() const {
    return (QString::number(status) + ' ' + QString::fromStdString(text({"code"}))).trimmed();
}

HttpAnswer HttpClient::post(const std::string& path, const Value& body) {
    return ask("POST", path, write_json(body));
}

HttpAnswer HttpClient::ask(const std::string& method, const std::string& path, const std::string& body) {
    // It closed while it was idle.
    if (hears_within(0)) {
        hang_up();
    }
    send(request_text(method, path, body));
    auto answer = receive(method != "HEAD");
    if (answer.status == 0 || answer.header("Connection") == "close") {
        hang_up();
    }
    return answer;
}

std::string HttpClient::request_text(const std::string& method, const std::string& path,
                                     const std::string& body) const {
    return method + ' ' + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(port_) + "\r\n" + headers +
           (cookie.empty() ? "" : "Cookie: " + cookie + "\r\n") +
           (body.empty() ? ""
                         : "Content-Type: application/json\r\nContent-Length: " +
                               std::to_string(body.size()) + "\r\n") +
           "\r\n" + body;
}

bool HttpClient::send(std::string_view bytes) {
    if (!socket_) {
        const auto address = std::bit_cast<sockaddr>(sockaddr_in{
            .sin_family = AF_INET, .sin_port = htons(port_), .sin_addr = {htonl(INADDR_LOOPBACK)}});
        Descriptor fresh(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        const timeval patience{.tv_sec = 60};
        setsockopt(fresh.number(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        setsockopt(fresh.number(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
        const int at_once = 1;
        setsockopt(fresh.number(), IPPROTO_TCP, TCP_NODELAY, &at_once, sizeof at_once);
        if (::connect(fresh.number(), &address, sizeof address) != 0) {
            return false;
        }
        socket_.emplace(std::move(fresh));
    }
    while (!bytes.empty()) {
        const auto sent = ::send(socket_->number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
    return true;
}

HttpAnswer HttpClient::receive(bool has_body) {
    constexpr std::string_view blank_line = "\r\n\r\n";
    while (received_.find(blank_line) == std::string::npos) {
        if (!read_more()) {
            return {};
        }
    }
    HttpAnswer answer{.head = received_.substr(0, received_.find(blank_line) + blank_line.size())};
    const auto length = has_body ? std::stoul('0' + answer.header("Content-Length")) : 0;
    while (received_.size() < answer.head.size() + length) {
        if (!read_more()) {
            return {};
        }
    }
    answer.status = std::stoi(answer.head.substr(answer.head.find(' ')));
    answer.body = received_.substr(answer.head.size(), length);
    received_.erase(0, answer.head.size() + length);
    if (const auto set = answer.header("Set-Cookie"); !set.empty()) {
        cookie = set.substr(0, set.find(';'));
    }
    return answer;
}

bool HttpClient::hears_within(int milliseconds) const {
    pollfd watched{.fd = socket_ ? socket_->number() : -1, .events = POLLIN};
    return !received_.empty() || poll(&watched, 1, milliseconds) > 0;
}

bool HttpClient::is_closed_by_server() {
    return hears_within(30'000) && received_.empty() && !read_more();
}

void HttpClient::finish_sending() {
    if (socket_) {
        shutdown(socket_->number(), SHUT_WR);
    }
}

void HttpClient::hang_up() {
    socket_.reset();
    received_.clear();
}

void HttpClient::move_to(std::uint16_t port) {
    hang_up();
    port_ = port;
}

bool HttpClient::read_more() {
    std::array<char, 8192> bytes{};
    ssize_t count = 0;
    while (socket_ && (count = recv(socket_->number(), bytes.data(), bytes.size(), 0)) < 0 &&
           errno == EINTR) {
    }
    received_.append(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return count > 0;
}

std::uint16_t free_port() {
    QTcpServer probe;
    if (!probe.listen(QHostAddress::LocalHost)) {
        throw std::runtime_error("no free port");
    }
    return probe.serverPort();
}

} // namespace creel::test
