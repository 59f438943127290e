#include "runtime/live/live_client.h"

#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "runtime/core/cast.h"
#include "runtime/replay/replay.h"

#include <QNetworkProxy>
#include <QSysInfo>

#include <utility>

namespace creel {
namespace {

constexpr std::size_t most_waiting_runs = 50;

} // namespace

LiveClient::LiveClient(LiveAddress address) : address_(std::move(address)) {
    redial_.setSingleShot(true);
    redial_.setInterval(std::chrono::seconds(1));
    redial_.callOnTimeout(this, &LiveClient::dial);
}

void LiveClient::pair(const QString& code) {
    if (channel_) {
        channel_->close();
    }
    redial_.stop();
    code_ = code.left(100);
    enter(State::connecting);
    dial();
}

bool LiveClient::send_run(const Snapshot& content, const Run& run) {
    const auto fields = record_playtest(content, run, {});
    if (!fields) {
        return false;
    }
    waiting_runs_.push_back({{"edition", content.is(content_) ? edition_.toStdString() : std::string()},
                             {"playtest", write_json(*fields)}});
    if (waiting_runs_.size() > most_waiting_runs) {
        waiting_runs_.pop_front();
    }
    send_waiting_runs();
    return true;
}

void LiveClient::dial() {
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    channel_ = new Channel(socket, this);
    connect(channel_, &Channel::connected, this, [this] {
        channel_->send("hello", {{"link", live_link_version},
                                 {"rules", rules_version},
                                 {"code", code_.toStdString()},
                                 {"name", QSysInfo::machineHostName().toStdString()}});
    });
    connect(channel_, &Channel::received, this, &LiveClient::hear);
    connect(channel_, &Channel::closed, this, [this] {
        if (state_ == State::connecting || state_ == State::linked) {
            redial_.start();
            enter(State::connecting);
        }
    });
    socket->connectToHost(address_.host, address_.port);
}

void LiveClient::hear(const std::string& type, const Value& message) {
    if (type == "refused") {
        enter(text_in(message, "reason") == "code" ? State::wrong_code : State::other_version);
        channel_->close();
    } else if (type == "paired") {
        channel_->trust();
        content_ = {};
        edition_.clear();
        arriving_.clear();
        enter(State::linked);
        send_waiting_runs();
    } else if ((type == "content" || type == "art") &&
               (state_ != State::linked ||
                !(type == "art" ? art_.take_piece(message) : take_content(message)))) {
        channel_->close();
    }
}

bool LiveClient::take_content(const Value& message) {
    const auto* records = message.find("records");
    if (records == nullptr || records->object() == nullptr) {
        return false;
    }
    for (const auto& [file, text] : *records->object()) {
        // A kind that a later editor has is passed over.
        if (const auto key = key_for_file(file); key && (text.text() != nullptr || !key->kind->single)) {
            arriving_[*key] = text.text() != nullptr ? Record::read(*key, *text.text()) : nullptr;
        }
    }
    if (arriving_.size() > 2 * limits::records) {
        return false;
    }
    if (const auto edition = text_in(message, "edition"); !edition.isEmpty()) {
        Edit edit;
        for (const auto& [key, record] : std::exchange(arriving_, {})) {
            edit.add(content_.find(key), record);
        }
        content_ = content_.with(edit).with_assets(art_.assets(message.find("art")));
        edition_ = edition;
        Q_EMIT content_arrived(content_);
    }
    return true;
}

void LiveClient::send_waiting_runs() {
    for (; state_ == State::linked && !waiting_runs_.empty(); waiting_runs_.pop_front()) {
        channel_->send("run", std::move(waiting_runs_.front()));
    }
}

void LiveClient::enter(State state) {
    if (std::exchange(state_, state) != state) {
        Q_EMIT state_changed();
    }
}

} // namespace creel
