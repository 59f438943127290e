#include "runtime/live/art_parcels.h"

#include "content/art/gather.h"
#include "content/model/asset_uses.h"
#include "content/model/limits.h"
#include "runtime/live/channel.h"

#include <algorithm>
#include <utility>

namespace creel {

void ArtSender::aim_at(const Snapshot& content) {
    const auto sent = std::exchange(used_, used_assets(content));
    for (const auto& [path, asset] : used_) {
        if (const auto known = sent.find(asset->path()); known == sent.end() || known->second != asset) {
            for (const auto& [file, bytes] : asset->files()) {
                waiting_.emplace_back(asset, file);
            }
        }
    }
}

Value::Object ArtSender::next_piece() {
    constexpr std::size_t piece_bytes = std::size_t{48} * 1024;
    const auto [asset, file] = waiting_.back();
    const std::string_view bytes = asset->files().at(file);
    Value::Object piece{
        {"file", file},
        {"first", offset_ == 0},
        {"bytes", QByteArrayView(bytes.substr(offset_, piece_bytes)).toByteArray().toBase64().toStdString()}};
    offset_ += piece_bytes;
    if (offset_ >= bytes.size()) {
        offset_ = 0;
        waiting_.pop_back();
    }
    return piece;
}

Value::List ArtSender::files() const {
    Value::List files;
    for (const auto& [path, asset] : used_) {
        for (const auto& [file, bytes] : asset->files()) {
            files.emplace_back(file);
        }
    }
    return files;
}

bool ArtReceiver::take_piece(const Value& message) {
    const auto file = text_in(message, "file").toStdString();
    const auto* first = message.find("first");
    if (!is_asset_path(file) || first == nullptr) {
        return false;
    }
    auto& bytes = files_[file];
    if (*first == Value(true)) {
        bytes.clear();
    }
    bytes += QByteArray::fromBase64(text_in(message, "bytes").toLatin1()).toStdString();
    has_news_ = true;
    std::size_t total = 0;
    for (const auto& held : files_) {
        total += held.first.size() + held.second.size();
    }
    return total <= limits::pack_bytes;
}

const Assets& ArtReceiver::assets(const Value* listed) {
    const auto is_unlisted = [listed](const Asset::Files::value_type& file) {
        return listed == nullptr || listed->list() == nullptr ||
               std::ranges::count(*listed->list(), Value(file.first)) == 0;
    };
    if (std::erase_if(files_, is_unlisted) > 0 || has_news_) {
        assets_ = assets_among(files_);
        has_news_ = false;
    }
    return assets_;
}

} // namespace creel
