#pragma once

#include "content/model/snapshot.h"

// Assets cross the live link in `art` messages, each a piece of one file, before the edition that uses them.

namespace creel {

/// The editor's end, for one player.
class ArtSender {
public:
    /// Queues the assets that the content uses, and that the player lacks.
    void aim_at(const Snapshot& content);
    bool has_more() const { return !waiting_.empty(); }
    Value::Object next_piece();
    /// Every file that the player should then have.
    Value::List files() const;

private:
    Assets used_;
    /// An asset, and one of its files.
    std::vector<std::pair<AssetPtr, std::string>> waiting_;
    std::size_t offset_ = 0;
};

/// The player's end.
class ArtReceiver {
public:
    /// False for a piece that no editor would send.
    bool take_piece(const Value& message);
    /// Forgets the files that are not listed. Null lists none.
    const Assets& assets(const Value* listed);

private:
    Asset::Files files_;
    bool has_news_ = false;
    Assets assets_;
};

} // namespace creel
