#pragma once

#include "content/model/findings/message.h"

#include <optional>

namespace creel {

/// Why the bytes are no whole TrueType or OpenType font, if they are not. The front ends read its glyphs.
std::optional<Message> font_fault(std::string_view bytes);

} // namespace creel
