#include "runtime/live/channel.h"

#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"

#include <QtEndian>

#include <utility>

namespace creel {
namespace {

constexpr qint64 length_bytes = 4;
constexpr qint64 stranger_bytes = 1024;
/// Room for the largest record, with every character escaped.
constexpr qint64 message_bytes = 8 * limits::record_bytes;
constexpr std::chrono::seconds pulse_period{2};
constexpr std::chrono::seconds longest_silence{10};

} // namespace

Channel::Channel(QTcpSocket* socket, QObject* parent) : QObject(parent), socket_(socket) {
    socket_->setParent(this);
    socket_->setReadBufferSize(length_bytes + stranger_bytes);
    connect(socket_, &QTcpSocket::connected, this, &Channel::connected);
    connect(socket_, &QTcpSocket::readyRead, this, &Channel::read);
    connect(socket_, &QTcpSocket::bytesWritten, this, [this] {
        if (!has_unsent_bytes() && !is_closed_) {
            Q_EMIT drained();
        }
    });
    // Queued, since a write can fail while its caller is still using the channel.
    connect(socket_, &QTcpSocket::errorOccurred, this, &Channel::close, Qt::QueuedConnection);
    silence_.callOnTimeout(this, &Channel::close);
    silence_.start(longest_silence);
    pulse_.callOnTimeout(this, [this] {
        if (!has_unsent_bytes()) {
            send("pulse");
        }
    });
}

void Channel::trust() {
    is_trusted_ = true;
    socket_->setReadBufferSize(length_bytes + message_bytes);
    socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    pulse_.start(pulse_period);
}

void Channel::send(const char* type, Value::Object members) {
    members.insert(members.begin(), {"type", type});
    const auto text = write_json(std::move(members));
    QByteArray frame(length_bytes, '\0');
    qToBigEndian(static_cast<quint32>(text.size()), frame.data());
    if (!is_closed_) {
        socket_->write(frame.append(QByteArrayView(text)));
    }
}

void Channel::close() {
    if (!std::exchange(is_closed_, true)) {
        socket_->flush();
        socket_->abort();
        deleteLater();
        Q_EMIT closed();
    }
}

void Channel::read() {
    if (is_trusted_) {
        silence_.start();
    }
    while (!is_closed_ && socket_->bytesAvailable() >= length_bytes) {
        const qint64 size = qFromBigEndian<quint32>(socket_->peek(length_bytes).constData());
        if (size > (is_trusted_ ? message_bytes : stranger_bytes)) {
            close();
            return;
        }
        if (socket_->bytesAvailable() < length_bytes + size) {
            return;
        }
        socket_->skip(length_bytes);
        const auto message = read_json(socket_->read(size).toStdString());
        const auto type = message ? text_in(message->root, "type") : QString();
        if (type.isEmpty()) {
            close();
            return;
        }
        Q_EMIT received(type.toStdString(), message->root);
    }
}

QString text_in(const Value& message, std::string_view key) {
    return QString::fromStdString(message.text_at(key));
}

} // namespace creel
