#pragma once

#include "content/model/schema/schema.h"

#include <array>

namespace creel {

enum class Yank : std::uint8_t {
    toward_angler,
    toward_centre,
    cancel,
    away_from_centre,
    combo,
    away_from_angler
};
enum class YankStyle : std::uint8_t { steer, hasten, instant };

inline constexpr std::array yank_choices{Choice{"toward_angler", phrase("Toward angler")},
                                         Choice{"toward_centre", phrase("Toward centre")},
                                         Choice{"cancel", phrase("Cancel")},
                                         Choice{"away_from_centre", phrase("Away from centre")},
                                         Choice{"combo", phrase("Combo")},
                                         Choice{"away_from_angler", phrase("Away from angler")}};

inline constexpr std::array all_yanks{Yank::toward_angler,    Yank::toward_centre, Yank::cancel,
                                      Yank::away_from_centre, Yank::combo,         Yank::away_from_angler};

constexpr const Choice& choice_of(Yank kind) {
    return yank_choices.at(static_cast<std::size_t>(kind));
}

} // namespace creel
