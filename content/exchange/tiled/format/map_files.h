#pragma once

#include "content/exchange/tiled/format/node.h"
#include "content/exchange/tiled/format/tiled_map.h"

#include <map>

namespace creel::tiled {

/// The files of one map. Each is read once, and together they are held to the limits of an import.
class MapFiles {
public:
    explicit MapFiles(FileReader read) : read_(std::move(read)) {}

    Node map(const QString& path);
    /// The file that a member of `owner` names, or why it cannot be read. `type` is `tileset` or `template`.
    tl::expected<Node, Message> linked(const Node& owner, std::string_view key, std::string_view type);
    /// Counts bytes against the limit, before they are unpacked.
    void spend(std::uint64_t bytes, const Node& on);

private:
    using Entry = std::pair<const QString, Result<Value>>;

    const Entry& load(const QString& path);

    FileReader read_;
    std::map<QString, Result<Value>> files_;
    std::uint64_t spent_ = 0;
    std::size_t linked_values_ = 0;
};

} // namespace creel::tiled
