#include "runtime/player/live_play.h"

#include "runtime/player/listen.h"
#include "runtime/session/play/live_edits.h"
#include "runtime/session/screens/forms/link_overlay.h"

#include <utility>

namespace creel {

LivePlay::LivePlay(Session& session, LiveAddress address, std::optional<Snapshot> pack, Opener open)
    : session_(session), game_(session.game()), client_(std::move(address)), pack_(std::move(pack)),
      open_(std::move(open)), is_open_(pack_.has_value()) {
    connect(&client_, &LiveClient::state_changed, this, [this] {
        show_status();
        if (is_linked()) {
            session_.announce(status());
        }
    });
    connect(&client_, &LiveClient::content_arrived, this, [this](const Snapshot& content) {
        const auto earlier = std::exchange(edited_, content);
        if (auto words = earlier ? edit_words(*earlier, content) : std::nullopt) {
            session_.announce(std::move(*words));
        }
        follow_game();
    });
    listen_later(game_.changed, this, [this] { follow_game(); });
    show_status();
}

void LivePlay::show_status() {
    LinkStatus shown{.words = status(), .is_linked = is_linked(), .has_content = is_open_};
    if (client_.state() != LiveClient::State::connecting && !is_linked()) {
        shown.pair = [this](const std::string& code) { pair(QString::fromStdString(code)); };
    }
    session_.set_link_status(std::move(shown));
}

Message LivePlay::status() const {
    const auto editor = client_.address().text().toStdString();
    switch (client_.state()) {
    case LiveClient::State::needs_code:
        return {phrase("Type the pairing code that the editor at %1 shows under Live link."), {editor}};
    case LiveClient::State::wrong_code:
        return {phrase("The editor at %1 has another pairing code. Try again."), {editor}};
    case LiveClient::State::other_version:
        return {phrase("The editor at %1 is another version of Creel. Use the player that came with it."),
                {editor}};
    case LiveClient::State::connecting:
        return {phrase("Waiting for the editor at %1…"), {editor}};
    case LiveClient::State::linked:
        break;
    }
    return phrase("Linked to the editor");
}

void LivePlay::follow_game() {
    if (game_.stage() == Stage::result && !std::exchange(has_sent_cast_, true) && !game_.is_in_ranked()) {
        if (const auto run = game_.run_so_far(); run && client_.send_run(game_.content(), *run)) {
            session_.announce(is_linked() ? phrase("The run went to the editor")
                                          : phrase("The run waits for the editor"));
        }
    } else if (game_.stage() != Stage::result) {
        has_sent_cast_ = false;
    }
    if (const auto& wanted = game_.is_in_ranked() ? pack_ : edited_; wanted && !wanted->is(game_.content())) {
        show(*wanted);
    }
}

void LivePlay::show(const Snapshot& content) {
    if (!is_open_ || !go_on_with(game_, content)) {
        open_(content);
    }
    if (!std::exchange(is_open_, true)) {
        show_status();
    }
}

} // namespace creel
