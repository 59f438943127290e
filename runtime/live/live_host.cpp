#include "runtime/live/live_host.h"

#include "content/model/kinds/playtest.h"
#include "content/model/limits.h"
#include "runtime/core/cast.h"
#include "runtime/live/pairing.h"

#include <QUuid>

#include <algorithm>

namespace creel {
namespace {

constexpr std::size_t most_connections = 64;
constexpr std::size_t remembered_editions = 200;
/// Small enough to write between two frames of the editor.
constexpr std::size_t batch_bytes = std::size_t{64} * 1024;

/// From the end of the backlog, by file: a record's text, or null to remove it.
Value::Object take_batch(std::vector<Change>& backlog) {
    Value::Object records;
    for (std::size_t bytes = 0; !backlog.empty() && bytes < batch_bytes; backlog.pop_back()) {
        const auto& [before, after] = backlog.back();
        const auto& key = (after ? after : before)->key();
        if (!key.kind->recorded) {
            const auto text = after && !after->is_broken() ? after->text() : std::string();
            records.push_back({key.file(), text.empty() ? Value() : Value(text)});
            bytes += text.size() + limits::id_length;
        }
    }
    return records;
}

} // namespace

LiveHost::LiveHost() {
    connect(&server_, &QTcpServer::newConnection, this, &LiveHost::admit);
    batching_.setSingleShot(true);
    batching_.callOnTimeout(this, [this] {
        for (const auto& [channel, peer] : peers_) {
            catch_up(*channel);
        }
    });
}

Result<> LiveHost::listen(const QHostAddress& address, quint16 port, const QString& code) {
    stop();
    code_ = code;
    if (!server_.listen(address, port)) {
        return tl::unexpected(Failure{.message = {phrase("Cannot listen on port %1: %2."),
                                                  {port, server_.errorString().toStdString()}}});
    }
    return {};
}

void LiveHost::stop() {
    server_.close();
    while (!peers_.empty()) {
        peers_.begin()->first->close();
    }
}

QStringList LiveHost::players() const {
    QStringList names;
    for (const auto& [channel, peer] : peers_) {
        if (channel->is_trusted()) {
            names.push_back(peer.name);
        }
    }
    names.sort();
    return names;
}

void LiveHost::publish(const Snapshot& content) {
    content_ = content;
    if (!peers_.empty() && !batching_.isActive()) {
        batching_.start(20);
    }
}

void LiveHost::admit() {
    while (auto* socket = server_.nextPendingConnection()) {
        auto* channel = new Channel(socket, this);
        if (peers_.size() >= most_connections) {
            channel->close();
            continue;
        }
        peers_[channel] = {};
        connect(channel, &Channel::drained, this, [this, channel] { catch_up(*channel); });
        connect(channel, &Channel::closed, this, [this, channel] {
            peers_.erase(channel);
            Q_EMIT players_changed();
        });
        connect(channel, &Channel::received, this,
                [this, channel](const std::string& type, const Value& message) {
                    if (!channel->is_trusted()) {
                        greet(*channel, message);
                    } else if (type == "run") {
                        take_run(peers_.at(channel), message);
                    }
                });
    }
}

void LiveHost::greet(Channel& channel, const Value& hello) {
    const auto has = [&hello](const char* key, int version) {
        return hello.find(key) != nullptr && *hello.find(key) == Value(version);
    };
    const auto address = channel.peer().toString().remove("::ffff:");
    const bool is_paired = same_pairing_code(text_in(hello, "code"), code_);
    if (!is_paired || !has("link", live_link_version) || !has("rules", rules_version)) {
        channel.send("refused", {{"reason", is_paired ? "version" : "code"}});
        channel.close();
        Q_EMIT refused(address);
        return;
    }
    const auto name = text_in(hello, "name").simplified().left(40);
    peers_.at(&channel).name = name.isEmpty() ? address : name;
    channel.trust();
    channel.send("paired");
    Q_EMIT players_changed();
}

void LiveHost::take_run(const Peer& peer, const Value& message) {
    const auto edition = std::ranges::find(editions_, text_in(message, "edition"), &Edition::id);
    Q_EMIT run_arrived({Record::read({&Playtest::kind(), "live"}, text_in(message, "playtest").toStdString()),
                        edition != editions_.end() ? std::optional(edition->content) : std::nullopt,
                        peer.name});
}

void LiveHost::catch_up(Channel& channel) {
    auto& [name, edition, backlog, art, has_edition] = peers_.at(&channel);
    const bool is_current = edition && edition->content.is(content_);
    if (!channel.is_trusted() || channel.has_unsent_bytes() || (is_current && has_edition)) {
        return;
    }
    if (!edition || has_edition) {
        if (editions_.empty() || !editions_.front().content.is(content_)) {
            editions_.push_front({QUuid::createUuid().toString(QUuid::Id128), content_});
            editions_.resize(std::min(editions_.size(), remembered_editions));
        }
        backlog = (edition ? edition->content : Snapshot()).edit_towards(content_).changes;
        edition = editions_.front();
        art.aim_at(content_);
        has_edition = false;
    }
    if (art.has_more()) {
        channel.send("art", art.next_piece());
        return;
    }
    Value::Object message{{"records", take_batch(backlog)}};
    if (backlog.empty()) {
        message.push_back({"edition", edition->id.toStdString()});
        message.push_back({"art", art.files()});
        has_edition = true;
    }
    channel.send("content", std::move(message));
}

} // namespace creel
