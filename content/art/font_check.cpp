#include "content/art/font_check.h"

#include "content/art/bytes.h"

#include <set>

namespace creel {

std::optional<Message> font_fault(std::string_view bytes) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t entry_size = 16;
    if (bytes.size() < header_size || (big_endian(bytes.substr(0, 4)) != 0x10000 &&
                                       !bytes.starts_with("OTTO") && !bytes.starts_with("true"))) {
        return phrase("It is not a single TrueType or OpenType font.");
    }
    constexpr auto damaged = phrase("The file is cut short or damaged. Export it again.");
    const auto count = static_cast<std::size_t>(big_endian(bytes.substr(4, 2)));
    if (header_size + (count * entry_size) > bytes.size()) {
        return damaged;
    }
    std::set<std::string_view> tables;
    for (std::size_t index = 0; index < count; ++index) {
        const auto entry = bytes.substr(header_size + (index * entry_size), entry_size);
        if (big_endian(entry.substr(8, 4)) + big_endian(entry.substr(12, 4)) > bytes.size()) {
            return damaged;
        }
        tables.insert(entry.substr(0, 4));
    }
    // A browser refuses a font that lacks any of these.
    for (const auto* needed : {"cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post"}) {
        if (!tables.contains(needed)) {
            return Message(phrase("It lacks the table %1. Export it again."), {in_quotes(needed)});
        }
    }
    return std::nullopt;
}

} // namespace creel
