#include "content/pack/zip_archive.h"
#include "content/pack/zip_format.h"

#include <algorithm>
#include <cerrno>

namespace creel {
namespace {

constexpr std::uint16_t needs_version_1_0 = 10;
constexpr std::uint16_t needs_version_4_5 = 45;
constexpr std::uint16_t made_on_unix_by_6_3 = (3U << 8U) | 63U;
constexpr std::uint16_t first_of_january_1980 = (1U << 5U) | 1U;
constexpr std::uint32_t readable_regular_file = 0100644U << 16U;

/// Each number takes `Width` bytes, the lowest first.
template <std::size_t Width>
void put(std::string& bytes, std::initializer_list<std::uint64_t> numbers) {
    for (const auto number : numbers) {
        for (std::size_t place = 0; place < Width; ++place) {
            bytes += static_cast<char>(number >> (8 * place));
        }
    }
}

/// The fields that an entry's own header and its line in the list share.
std::string shared_fields(const std::string& path, const std::string& bytes) {
    const bool is_ascii = std::ranges::all_of(path, [](unsigned char byte) { return byte < 0x80; });
    std::string fields;
    put<2>(fields, {needs_version_1_0, is_ascii ? 0U : zip_format::utf8_flag, zip_format::stored, 0,
                    first_of_january_1980});
    put<4>(fields, {zip_format::crc_of(bytes), bytes.size(), bytes.size()});
    put<2>(fields, {path.size(), 0});
    return fields;
}

void put_list(std::string& zip, const std::string& list, std::uint64_t count) {
    const std::uint64_t start = zip.size();
    zip += list;
    if (count > UINT16_MAX) {
        constexpr std::uint64_t rest_of_header = 44;
        zip += zip_format::end_64_mark;
        put<8>(zip, {rest_of_header});
        put<2>(zip, {needs_version_4_5, needs_version_4_5});
        put<4>(zip, {0, 0});
        put<8>(zip, {count, count, list.size(), start});
        zip += zip_format::locator_mark;
        put<4>(zip, {0});
        put<8>(zip, {start + list.size()});
        put<4>(zip, {1});
    }
    const auto short_count = std::min<std::uint64_t>(count, UINT16_MAX);
    zip += zip_format::end_mark;
    put<2>(zip, {0, 0, short_count, short_count});
    put<4>(zip, {list.size(), start});
    put<2>(zip, {0});
}

} // namespace

Result<std::string> make_zip(const Entries& entries) {
    constexpr std::uint64_t most_header_bytes = 100;
    std::uint64_t room = most_header_bytes;
    for (const auto& [path, bytes] : entries) {
        room += most_header_bytes + (2 * path.size()) + bytes.size();
        if (room > INT32_MAX || path.size() > UINT16_MAX) {
            return io_failure(phrase("Cannot make %1: %2."), "zip", EFBIG);
        }
    }
    std::string zip;
    zip.reserve(static_cast<std::size_t>(room));
    std::string list;
    for (const auto& [path, bytes] : entries) {
        const auto fields = shared_fields(path, bytes);
        list += zip_format::listing_mark;
        put<2>(list, {made_on_unix_by_6_3});
        list += fields;
        put<2>(list, {0, 0, 0});
        put<4>(list, {readable_regular_file, zip.size()});
        list += path;
        zip.append(zip_format::entry_mark).append(fields).append(path).append(bytes);
    }
    put_list(zip, list, entries.size());
    return zip;
}

} // namespace creel
