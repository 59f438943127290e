#pragma once

#include "content/exchange/tiled/format/layer_data.h"
#include "content/exchange/tiled/format/map_files.h"

#include <QPointF>

namespace creel::tiled {

/// How Tiled draws a tile, in pixels, and the class that its objects inherit.
struct TileLook {
    QPointF size;
    QPointF offset;
    std::string_view alignment;
    std::string_view class_name;
};

/// The tilesets of a map or a template. One in a file of its own is read only when a tile of it is asked for.
class Tilesets {
public:
    Tilesets(const Node& owner, MapFiles& files);

    /// Refuses a tile that is in no tileset, or in one that cannot be read.
    TiledTile tile(Gid gid, std::optional<Cell> first_cell);
    /// The tiles that name a record, of the tilesets that `tile` has been asked for.
    std::vector<Gid> named_tiles() const;
    /// Refuses a tile whose tileset cannot be read.
    TileLook look(Gid gid);
    /// The same for a cell, which may be covered, so that its tileset is not needed.
    TileLook look_if_known(Gid gid);

private:
    struct Tileset {
        Node entry;
        bool is_read = false;
        bool is_painted = false;
        /// What its tiles have in common.
        TiledTile plain;
        std::map<std::uint32_t, TiledTile> described;
        bool is_missing = false;
        TileLook plain_look;
        std::map<std::uint32_t, TileLook> looks;
    };

    tl::expected<Node, Message> root_of(const Tileset& tileset);
    void read(Tileset& tileset);

    Node owner_;
    MapFiles& files_;
    std::map<Gid, Tileset> by_first_gid_;
    std::map<std::pair<std::string, std::string>, int> namesakes_;
    std::size_t described_ = 0;
};

/// A legend's character as the value of a `symbol` property. One that would not show is written `U+0020`.
std::string symbol_text(char32_t symbol);

} // namespace creel::tiled
