#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"
#include "content/pack/zip_archive.h"
#include "content/pack/zip_format.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <set>

namespace creel {
namespace {

/// A failure is the cause, in a few words.
template <class Part>
using ZipPart = tl::expected<Part, const char*>;

tl::unexpected<const char*> zip_fault(const char* cause) {
    return tl::unexpected(cause);
}

constexpr auto inconsistent = "Zip archive inconsistent";
constexpr std::size_t end_bytes = 22;
constexpr std::size_t locator_bytes = 20;
constexpr std::size_t end_64_bytes = 56;
constexpr std::size_t entry_header_bytes = 30;

/// Takes a header's fields in turn. Past the end it gives zeros, and remembers that.
class ZipFields {
public:
    explicit ZipFields(std::string_view bytes) : rest_(bytes) {}

    bool is_whole() const { return is_whole_; }
    std::string_view rest() const { return rest_; }

    std::string_view bytes(std::size_t length) {
        const auto taken = rest_.substr(0, length);
        is_whole_ = is_whole_ && taken.size() == length;
        rest_.remove_prefix(taken.size());
        return taken;
    }

    template <class Number>
    Number number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0; const auto byte : bytes(sizeof(Number))) {
            number |= std::uint64_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return static_cast<Number>(number);
    }

private:
    std::string_view rest_;
    bool is_whole_ = true;
};

/// Where the list of entries lies.
struct ZipList {
    std::uint64_t count = 0;
    std::uint64_t size = 0;
    std::uint64_t start = 0;
};

/// From the fields that end a zip, which are wider in a Zip64. `end` is where their header begins.
template <class Disk, class Count, class Size>
ZipPart<ZipList> list_before(ZipFields fields, std::uint64_t end) {
    const auto disk = fields.number<Disk>();
    const auto list_disk = fields.number<Disk>();
    const auto count_on_disk = fields.number<Count>();
    const ZipList list{fields.number<Count>(), fields.number<Size>(), fields.number<Size>()};
    if (disk != 0 || list_disk != 0) {
        return zip_fault("Multi-disk zip archives not supported");
    }
    if (!fields.is_whole() || count_on_disk != list.count || list.size > end ||
        list.start != end - list.size) {
        return zip_fault(inconsistent);
    }
    return list;
}

ZipPart<ZipList> list_ended_at(const ByteSource& source, std::uint64_t end, std::string_view header) {
    const auto before = end >= locator_bytes ? source.read(end - locator_bytes, locator_bytes) : "";
    ZipFields locator(before);
    if (locator.bytes(4) != zip_format::locator_mark) {
        return list_before<std::uint16_t, std::uint16_t, std::uint32_t>(ZipFields(header.substr(4)), end);
    }
    locator.bytes(4);
    const auto end_64 = locator.number<std::uint64_t>();
    const auto header_64 = end_64 < end ? source.read(end_64, end_64_bytes) : "";
    ZipFields fields(header_64);
    if (fields.bytes(4) != zip_format::end_64_mark) {
        return zip_fault(inconsistent);
    }
    // Its own size, and two versions.
    fields.bytes(12);
    return list_before<std::uint32_t, std::uint64_t, std::uint64_t>(fields, end_64);
}

/// The last header is followed by a comment, which may hold anything.
ZipPart<ZipList> find_list(const ByteSource& source) {
    const auto length =
        static_cast<std::size_t>(std::min<std::uint64_t>(source.size, end_bytes + UINT16_MAX));
    const auto tail = source.read(source.size - length, length);
    // An empty file is an empty archive.
    ZipPart<ZipList> list = length > 0 ? zip_fault("Not a zip archive") : ZipPart<ZipList>();
    for (auto at = tail.find(zip_format::end_mark);
         !list && at != std::string::npos && at + end_bytes <= tail.size();
         at = tail.find(zip_format::end_mark, at + 1)) {
        ZipFields fields(std::string_view(tail).substr(at));
        const auto header = fields.bytes(end_bytes - 2);
        const auto comment_length = fields.number<std::uint16_t>();
        list = comment_length == fields.rest().size()
                   ? list_ended_at(source, source.size - length + at, header)
                   : zip_fault(inconsistent);
    }
    return list;
}

/// The fields that an entry's own header and its line in the list share.
struct EntryHeader {
    std::uint16_t version = 0;
    std::uint16_t flags = 0;
    std::uint16_t method = 0;
    std::uint32_t time = 0;
    std::uint32_t crc = 0;
    std::uint64_t packed_size = 0;
    std::uint64_t size = 0;
    std::uint16_t name_length = 0;
    std::uint16_t extra_length = 0;

    static EntryHeader take(ZipFields& fields) {
        return {
            fields.number<std::uint16_t>(), fields.number<std::uint16_t>(), fields.number<std::uint16_t>(),
            fields.number<std::uint32_t>(), fields.number<std::uint32_t>(), fields.number<std::uint32_t>(),
            fields.number<std::uint32_t>(), fields.number<std::uint16_t>(), fields.number<std::uint16_t>()};
    }

    /// A program that streams an entry knows its sizes only after it has written this header.
    bool agrees_with(const EntryHeader& listed) const {
        return version <= listed.version && method == listed.method && time == listed.time &&
               ((flags & zip_format::late_sizes_flag) != 0 ||
                (crc == listed.crc && packed_size == listed.packed_size && size == listed.size));
    }
};

/// Empty if there is none.
std::string_view extra_field(std::string_view extra, std::uint16_t wanted) {
    for (ZipFields fields(extra); !fields.rest().empty();) {
        const auto id = fields.number<std::uint16_t>();
        if (const auto field = fields.bytes(fields.number<std::uint16_t>()); id == wanted) {
            return field;
        }
    }
    return {};
}

/// A number with all of its 32 bits set stands for one in Zip64's extra field.
void widen(std::string_view extra, std::initializer_list<std::uint64_t*> numbers) {
    constexpr std::uint16_t zip64_field = 1;
    ZipFields wide(extra_field(extra, zip64_field));
    for (auto* number : numbers) {
        if (*number == UINT32_MAX && !wide.rest().empty()) {
            *number = wide.number<std::uint64_t>();
        }
    }
}

std::string entry_path(std::string_view name, std::string_view extra) {
    constexpr std::uint16_t unicode_path_field = 0x7075;
    ZipFields unicode(extra_field(extra, unicode_path_field));
    const bool is_current =
        unicode.number<std::uint8_t>() == 1 && unicode.number<std::uint32_t>() == zip_format::crc_of(name);
    return zip_format::name_in_utf8(is_current && !unicode.rest().empty() ? unicode.rest() : name);
}

/// Where an entry's bytes begin, if its own header at `start` says what the list does.
std::optional<std::uint64_t> bytes_after_header(const ByteSource& source, std::uint64_t start,
                                                const EntryHeader& listed, std::string_view name) {
    const auto bytes = source.read(start, entry_header_bytes + name.size());
    ZipFields fields(bytes);
    const auto mark = fields.bytes(4);
    auto own = EntryHeader::take(fields);
    if (own.size == UINT32_MAX || own.packed_size == UINT32_MAX) {
        widen(source.read(start + bytes.size(), own.extra_length), {&own.size, &own.packed_size});
    }
    return mark == zip_format::entry_mark && fields.is_whole() && own.name_length == name.size() &&
                   fields.rest() == name && own.agrees_with(listed)
               ? std::optional(start + bytes.size() + own.extra_length)
               : std::nullopt;
}

ZipPart<ZipReader::Entry> take_entry(ZipFields& fields, const ByteSource& source, const ZipList& list) {
    const auto mark = fields.bytes(4);
    // The version that made it.
    fields.bytes(2);
    auto header = EntryHeader::take(fields);
    const auto comment_length = fields.number<std::uint16_t>();
    // Its disk and its attributes.
    fields.bytes(8);
    std::uint64_t start = fields.number<std::uint32_t>();
    const auto name = fields.bytes(header.name_length);
    const auto extra = fields.bytes(header.extra_length);
    fields.bytes(comment_length);
    widen(extra, {&header.size, &header.packed_size, &start});
    const auto position = mark == zip_format::listing_mark && fields.is_whole() && start < list.start
                              ? bytes_after_header(source, start, header, name)
                              : std::nullopt;
    if (!position || *position > list.start || header.packed_size > list.start - *position) {
        return zip_fault(inconsistent);
    }
    return ZipReader::Entry{.path = entry_path(name, extra),
                            .size = header.size,
                            .position = *position,
                            .packed_size = header.packed_size,
                            .crc = header.crc,
                            .method = header.method,
                            .is_encrypted = (header.flags & zip_format::encrypted_flag) != 0};
}

ZipPart<std::vector<ZipReader::Entry>> read_list(const ByteSource& source, const ZipList& list) {
    const auto bytes = source.read(list.start, static_cast<std::size_t>(list.size));
    std::vector<ZipReader::Entry> entries;
    for (ZipFields fields(bytes); !fields.rest().empty();) {
        auto entry = take_entry(fields, source, list);
        if (!entry) {
            return tl::unexpected(entry.error());
        }
        entries.push_back(std::move(*entry));
    }
    if (entries.size() != list.count) {
        return zip_fault(inconsistent);
    }
    std::set<std::string_view> paths;
    if (!std::ranges::all_of(entries,
                             [&paths](const auto& entry) { return paths.insert(entry.path).second; })) {
        return zip_fault("File already exists");
    }
    std::erase_if(entries, [](const auto& entry) { return entry.path.ends_with('/'); });
    return entries;
}

ZipPart<std::string> unpacked(const ByteSource& source, const ZipReader::Entry& entry) {
    if (entry.is_encrypted) {
        return zip_fault("No password provided");
    }
    if (entry.method != zip_format::stored && entry.method != zip_format::deflated) {
        return zip_fault("Compression method not supported");
    }
    // Deflating adds a few bits for each byte at worst.
    constexpr std::uint64_t most_overhead = 1024;
    if (entry.size > limits::pack_bytes ||
        entry.packed_size > entry.size + (entry.size / 2) + most_overhead) {
        return zip_fault(inconsistent);
    }
    const auto packed_size = static_cast<std::size_t>(entry.packed_size);
    if (entry.method == zip_format::stored) {
        return source.read(entry.position, packed_size);
    }
    // stb reads ahead of a stream's last code, and fails if nothing is there.
    constexpr std::size_t look_ahead = 8;
    const auto packed = source.read(entry.position, packed_size + look_ahead);
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    const auto got = stbi_zlib_decode_noheader_buffer(bytes.data(), static_cast<int>(bytes.size()),
                                                      packed.data(), static_cast<int>(packed.size()));
    if (got < 0) {
        return zip_fault("Compressed data invalid");
    }
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

} // namespace

Result<ZipReader> ZipReader::open(ByteSource source, const std::string& name) {
    constexpr std::size_t framing = 128 * limits::mebibyte;
    if (source.size > limits::pack_bytes + framing) {
        return file_fault(codes::limit, name,
                          {phrase("The pack is larger than %1 MiB, which is the limit."),
                           {limits::pack_bytes / limits::mebibyte}});
    }
    // The list is held whole before its records can be counted. Folders may be entries too.
    const auto list = find_list(source);
    if (list && (list->size > limits::records * 160 || list->count > limits::records * 3 / 2)) {
        return file_fault(
            codes::limit, name,
            {phrase("The pack's list of entries is too long. The limit is %1 records."), {limits::records}});
    }
    auto entries = list.and_then([&source](const ZipList& found) { return read_list(source, found); });
    if (!entries) {
        return file_fault(
            codes::bad_pack, name,
            {phrase("This is no pack, or a damaged one (%1). Export it again."), {entries.error()}});
    }
    ZipReader reader;
    reader.source_ = std::move(source);
    reader.entries_ = std::move(*entries);
    return reader;
}

tl::expected<std::string, Message> ZipReader::read(const Entry& entry) const {
    auto bytes = unpacked(source_, entry);
    const auto* cause = !bytes                                    ? bytes.error()
                        : bytes->size() != entry.size             ? inconsistent
                        : zip_format::crc_of(*bytes) != entry.crc ? "CRC error"
                                                                  : nullptr;
    if (cause != nullptr) {
        return tl::unexpected(Message(phrase("The entry %1 cannot be unpacked (%2). Export the pack again."),
                                      {in_quotes(entry.path), cause}));
    }
    return std::move(*bytes);
}

} // namespace creel
