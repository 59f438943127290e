#pragma once

#include "content/model/json/value.h"

#include <QTcpSocket>
#include <QTimer>

namespace creel {

/// One end of a live link. A message is four bytes of length, the highest first, and then that much JSON: an
/// object with a `type`. It closes on any other bytes, and when the other end falls silent.
class Channel : public QObject {
    Q_OBJECT

public:
    /// Takes over the socket, which may still be connecting. Until `trust`, the other end has only a few
    /// bytes and seconds.
    Channel(QTcpSocket* socket, QObject* parent);

    void trust();
    bool is_trusted() const { return is_trusted_; }
    void send(const char* type, Value::Object members = {});
    bool has_unsent_bytes() const { return socket_->bytesToWrite() > 0; }
    QHostAddress peer() const { return socket_->peerAddress(); }
    /// After what was sent. The channel then deletes itself.
    void close();

Q_SIGNALS:
    void connected();
    void received(const std::string& type, const creel::Value& message);
    void drained();
    void closed();

private:
    void read();

    QTcpSocket* socket_;
    bool is_trusted_ = false;
    bool is_closed_ = false;
    QTimer silence_;
    QTimer pulse_;
};

/// Empty where the message has no such text.
QString text_in(const Value& message, std::string_view key);

} // namespace creel
