#pragma once

#include "content/exchange/tiled/format/node.h"

namespace creel::tiled {

/// TMX, TSX or TX, in the shape that Tiled gives the same file in JSON. `text` is UTF-8, whatever it
/// declares.
Value read_xml_tree(std::string_view text, const QString& file);

} // namespace creel::tiled
