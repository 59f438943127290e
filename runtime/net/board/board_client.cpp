#include "runtime/net/board/board_client.h"

#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "runtime/leaderboard/ranked/ranked_dive.h"

#include <QHostAddress>
#include <QNetworkCookie>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace creel::board {
namespace {

constexpr auto cookie_name = "creel_guest";
constexpr qsizetype most_answer_bytes = qsizetype{4} << 20;

template <class Success>
Client::Then<Value> reading(Answer<Success> (*read)(const Value&), Client::Then<Success> then) {
    return [read, then = std::move(then)](const Answer<Value>& json) { then(json.and_then(read)); };
}

Message network_words(const QNetworkReply& reply) {
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return phrase("The server took too long to answer.");
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::RemoteHostClosedError:
        return phrase("The server cannot be reached.");
    default:
        return {phrase("The server cannot be reached: %1."),
                {reply.errorString().simplified().left(200).toStdString()}};
    }
}

bool steers(const Input& input) {
    return input.type == Input::Type::steer || input.type == Input::Type::aim;
}

} // namespace

Client::Client(QUrl root, std::chrono::milliseconds timeout) : root_(std::move(root)), timeout_(timeout) {
    // A redirect would take the cookie along.
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    if (root_.host() == "localhost" || QHostAddress(root_.host()).isLoopback()) {
        network_.setProxy(QNetworkProxy::NoProxy);
    }
}

void Client::spots(Then<Spots> then) {
    ask("api/spots", {}, reading(read_spots, std::move(then)));
}

void Client::start(const std::string& spot, const std::string& pack_hash, const std::string& name,
                   Then<Ticket> then) {
    ask("api/run/start",
        Value::Object{
            {"spot", spot}, {"pack_hash", pack_hash}, {"rules_version", rules_version}, {"name", name}},
        reading(read_ticket, std::move(then)));
}

void Client::submit(const Value& submission, Then<Receipt> then) {
    ask("api/run/submit", submission, reading(read_receipt, std::move(then)));
}

void Client::leaders(const std::string& spot, int page, int per_page, Then<Page> then) {
    ask(QStringLiteral("api/leaders?page=%1&per_page=%2&spot=").arg(page).arg(per_page) +
            QString::fromLatin1(QByteArray::fromStdString(spot).toPercentEncoding()),
        {}, reading(read_page, std::move(then)));
}

void Client::me(Then<Profile> then) {
    ask("api/me", {}, reading(read_profile, std::move(then)));
}

void Client::past_run(std::int64_t id, Then<PastRun> then) {
    ask("api/runs/" + QString::number(id), {}, reading(read_past_run, std::move(then)));
}

void Client::set_cookie(const std::string& cookie) {
    static const QRegularExpression shape(QRegularExpression::anchoredPattern("[A-Za-z0-9._~-]{1,256}"));
    if (shape.match(QString::fromStdString(cookie)).hasMatch()) {
        cookie_ = cookie;
    }
}

void Client::ask(const QString& route, const Value& body, Then<Value> then) {
    QNetworkRequest request(root_.resolved(QUrl(route)));
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // So that the bound on an answer is a bound on memory.
    request.setRawHeader("Accept-Encoding", "identity");
    if (!cookie_.empty()) {
        request.setRawHeader("Cookie", cookie_name + ('=' + QByteArray::fromStdString(cookie_)));
    }
    if (!body.is_null()) {
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    }
    auto* reply = body.is_null() ? network_.get(request)
                                 : network_.post(request, QByteArray::fromStdString(write_json(body)));
    reply->setReadBufferSize(most_answer_bytes);
    // For the whole exchange: Qt's own timeout starts again with each byte.
    QTimer::singleShot(timeout_, reply, &QNetworkReply::abort);
    const auto bytes = std::make_shared<QByteArray>();
    QObject::connect(reply, &QNetworkReply::readyRead, &listener_, [reply, bytes] {
        if (reply->isOpen() && bytes->append(reply->readAll()).size() > most_answer_bytes) {
            reply->abort();
        }
    });
    QObject::connect(
        reply, &QNetworkReply::finished, &listener_,
        [this, reply, bytes, then = std::move(then)] {
            reply->deleteLater();
            then(answer_of(*reply, *bytes));
        },
        Qt::QueuedConnection);
}

Answer<Value> Client::answer_of(const QNetworkReply& reply, const QByteArray& bytes) {
    constexpr int longest_wait_s = 120;
    if (bytes.size() > most_answer_bytes) {
        return tl::unexpected(Fault{.message = phrase("The server's answer is too large.")});
    }
    const auto status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const auto json = read_json({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (status == 0 || (status == 200 && reply.error() != QNetworkReply::NoError)) {
        return tl::unexpected(Fault{.message = network_words(reply)});
    }
    if (status != 200) {
        return tl::unexpected(
            read_refusal(status, json ? json->root : Value(),
                         std::clamp(reply.rawHeader("Retry-After").toInt(), 0, longest_wait_s)));
    }
    if (!json) {
        return tl::unexpected(Fault{
            .message = {phrase("The server's answer is not a leaderboard's. %1"), {json.error().message}}});
    }
    for (const auto& cookie : QNetworkCookie::parseCookies(reply.rawHeader("Set-Cookie"))) {
        if (cookie.name() == cookie_name) {
            set_cookie(cookie.value().toStdString());
        }
    }
    return json->root;
}

Value submission_of(const std::string& token, const Playthrough& dive) {
    // Only a tick's last steering counts. A quick mouse, or one moved in a pause, would otherwise pass the
    // server's limit.
    auto recording = dive.recording();
    recording.inputs.clear();
    for (const auto& timed : dive.recording().inputs) {
        if (auto& kept = recording.inputs; !kept.empty() && kept.back().tick == timed.tick &&
                                           steers(kept.back().input) && steers(timed.input)) {
            kept.pop_back();
        }
        recording.inputs.push_back(timed);
    }
    return Value::Object{
        {"run_token", token}, {"inputs", inputs_json(recording)}, {"score", dive.cast().score}};
}

} // namespace creel::board
