#include "runtime/view/live/live_play.h"

#include "content/model/former_ids.h"
#include "content/model/game_id.h"
#include "runtime/core/career/atlas.h"

#include <utility>

namespace creel {

LivePlay::LivePlay(Game& game, LiveAddress address, std::optional<Snapshot> pack, Opener open)
    : game_(game), client_(std::move(address)), pack_(std::move(pack)), open_(std::move(open)),
      is_open_(pack_.has_value()) {
    connect(&client_, &LiveClient::state_changed, this, [this] {
        Q_EMIT changed();
        if (is_linked()) {
            Q_EMIT happened(status());
        }
    });
    connect(&client_, &LiveClient::content_arrived, this, [this](const Snapshot& content) {
        const auto earlier = std::exchange(edited_, content);
        if (const auto edit = earlier ? earlier->edit_towards(content) : Edit(); edit.changes.size() == 1) {
            const auto& [before, after] = edit.changes.front();
            Q_EMIT happened(tr("Edited: %1").arg(QString::fromStdString((after ? after : before)->name())));
        } else if (!edit.empty()) {
            Q_EMIT happened(tr("Edited: %1 records").arg(edit.changes.size()));
        }
        follow_game();
    });
    connect(&game, &Game::changed, this, &LivePlay::follow_game, Qt::QueuedConnection);
}

bool LivePlay::asks_for_code() const {
    return client_.state() != LiveClient::State::connecting && !is_linked();
}

QString LivePlay::status() const {
    const auto editor = client_.address().text();
    switch (client_.state()) {
    case LiveClient::State::needs_code:
        return tr("Type the pairing code that the editor at %1 shows under Live link.").arg(editor);
    case LiveClient::State::wrong_code:
        return tr("The editor at %1 has another pairing code. Try again.").arg(editor);
    case LiveClient::State::other_version:
        return tr("The editor at %1 is another version of Creel. Use the player that came with it.")
            .arg(editor);
    case LiveClient::State::connecting:
        return tr("Waiting for the editor at %1…").arg(editor);
    case LiveClient::State::linked:
        break;
    }
    return tr("Linked to the editor");
}

void LivePlay::follow_game() {

    if (game_.screen() == Game::Screen::Result && !std::exchange(has_sent_cast_, true) &&
        !game_.is_in_ranked()) {
        if (const auto run = game_.run_so_far(); run && client_.send_run(game_.content(), *run)) {
            Q_EMIT happened(is_linked() ? tr("The run went to the editor")
                                        : tr("The run waits for the editor"));
        }
    } else if (game_.screen() != Game::Screen::Result) {
        has_sent_cast_ = false;
    }
    if (const auto& wanted = game_.is_in_ranked() ? pack_ : edited_; wanted && !wanted->is(game_.content())) {
        show(*wanted);
    }
}

void LivePlay::show(const Snapshot& content) {
    const auto spot = FormerIds(content).current(Spot::kind(), game_.subject().spot);
    // Another game has a save of its own.
    if (game_.is_in_career() && !is_sandbox(content) && game_id(content) == game_id(game_.content())) {
        game_.journey().visit(content, {});
    } else if (game_.is_in_ranked() || (is_open_ && !game_.is_in_career() && is_sandbox(content) &&
                                        content.find(Spot::kind(), spot))) {
        game_.set_content(content, {.spot = spot});
    } else {
        game_.journey().forget();
        open_(content);
    }
    if (!std::exchange(is_open_, true)) {
        Q_EMIT changed();
    }
}

} // namespace creel
