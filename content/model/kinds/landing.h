#pragma once

#include "content/model/schema/schema.h"

#include <array>

namespace creel {

enum class Landing : std::uint8_t { instant, tile, duel };

inline constexpr std::array landing_choices{Choice{"instant", phrase("Instant")},
                                            Choice{"tile", phrase("Tile fight")},
                                            Choice{"duel", phrase("Duel")}};

} // namespace creel
