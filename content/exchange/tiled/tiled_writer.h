#pragma once

#include "content/model/json/value.h"

namespace creel::tiled {

/// A map or a tileset, given in the shape of Tiled's JSON, as TMX or TSX.
std::string xml_text(const Value& root);

/// The same as TMJ or TSJ.
std::string json_text(Value root);

} // namespace creel::tiled
