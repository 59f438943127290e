#include "content/exchange/tiled/format/layer_data.h"

#include "content/model/findings/finding_codes.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>

namespace creel::tiled {
namespace {

std::optional<Gid> parse_with_flips(std::string_view text) {
    std::int64_t number = 0;
    const auto* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    // A program without unsigned numbers writes a flipped tile as a negative one. A small one is a mistake.
    const bool fits = std::in_range<Gid>(number) ||
                      (std::in_range<std::int32_t>(number) && number < -std::int64_t{without_flips});
    const bool is_whole = end == last || std::string_view(end, last) == ".0";
    return error == std::errc() && is_whole && fits ? std::optional(static_cast<Gid>(number)) : std::nullopt;
}

struct Unpacked {
    /// Larger than the room that was given, if it did not fit.
    std::size_t size = 0;
    bool is_damaged = false;
};

/// zlib or gzip.
Unpacked inflate_into(std::span<std::byte> room, const QByteArray& packed) {
    constexpr int either_header = 32;
    z_stream stream{};
    const void* from = packed.constData();
    void* into = room.data();
    stream.next_in = static_cast<const Bytef*>(from);
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = static_cast<Bytef*>(into);
    stream.avail_out = static_cast<uInt>(room.size());
    const bool ended = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return {stream.total_out, !ended && stream.avail_out > 0};
}

Unpacked unzstd_into(std::span<std::byte> room, const QByteArray& packed) {
    const auto size = ZSTD_decompress(room.data(), room.size(), packed.constData(),
                                      static_cast<std::size_t>(packed.size()));
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return {room.size()};
    }
    return {size, ZSTD_isError(size) != 0};
}

class LayerData {
public:
    LayerData(const Node& layer, const Node& part, std::size_t count)
        : layer_(layer), data_(part["data"]), count_(count) {}

    std::vector<Gid> read() {
        const auto encoding = folded(layer_.text("encoding"));
        if (const auto* items = data_.value().list()) {
            std::ranges::for_each(*items, [this](const Value& item) { add(spelling(item)); });
        } else if (encoding == u"base64") {
            read_base64();
        } else if (encoding.isEmpty() || encoding == u"csv") {
            read_csv();
        } else {
            refuse_with(phrase("The layer %1 has the encoding %2. Save it as CSV or Base64."),
                        in_quotes(layer_.text("encoding")));
        }
        if (gids_.size() != count_) {
            refuse_with(
                phrase("The layer %1 has %2 (cell|cells), where its size calls for %3. The file is damaged."),
                gids_.size());
        }
        return std::move(gids_);
    }

private:
    [[noreturn]] void refuse_with(Phrase pattern, const Message::Argument& detail,
                                  const FindingCode& code = codes::bad_tiled) const {
        data_.refuse({pattern, {in_quotes(layer_.text("name")), detail, count_}}, code);
    }

    void add(std::string_view written) {
        const auto gid = parse_with_flips(written);
        if (!gid) {
            refuse_with(phrase("In the layer %1, %2 is not a tile's number."),
                        Message(phrase("%1 (cell %2)"), {in_quotes(written), gids_.size() + 1}));
        }
        if (gids_.size() == count_) {
            refuse_with(
                phrase(
                    "The layer %1 has more than the %2 cells that its size calls for. The file is damaged."),
                count_);
        }
        gids_.push_back(*gid);
    }

    /// Some programs leave out the comma at the end of a row, and some add one after the last.
    void read_csv() {
        const auto is_gap = [](char letter) {
            return letter == ',' || letter == '\n' || letter == '\r' || letter == ' ' || letter == '\t';
        };
        const auto text = spelling(data_.value());
        for (const auto* at = text.begin(); (at = std::find_if_not(at, text.end(), is_gap)) != text.end();) {
            const auto* end = std::find_if(at, text.end(), is_gap);
            add({at, end});
            at = end;
        }
    }

    void read_base64() {
        auto letters = QByteArrayView(spelling(data_.value())).toByteArray();
        letters.removeIf([](char letter) { return letter >= 0 && letter <= ' '; });
        const auto bytes =
            QByteArray::fromBase64Encoding(std::move(letters), QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes) {
            refuse_with(phrase("The layer %1 is not valid %2. The file is damaged."), "Base64");
        }
        // One more than is due, which shows a layer that goes on, without unpacking the rest of it.
        gids_.resize(count_ + 1);
        const auto unpacked = unpack(*bytes);
        if (unpacked.is_damaged) {
            refuse_with(phrase("The layer %1 is not valid %2. The file is damaged."),
                        layer_.text("compression"));
        }
        if (unpacked.size > count_ * sizeof(Gid)) {
            refuse_with(phrase("The layer %1 unpacks to more than its %2 cells, which is its limit."), count_,
                        codes::limit);
        }
        gids_.resize(unpacked.size / sizeof(Gid));
        for (auto& gid : gids_) {
            gid = qFromLittleEndian(gid);
        }
    }

    Unpacked unpack(const QByteArray& bytes) {
        const auto room = std::as_writable_bytes(std::span(gids_));
        const auto compression = folded(layer_.text("compression"));
        if (compression == u"zlib" || compression == u"gzip") {
            return inflate_into(room, bytes);
        }
        if (compression == u"zstd") {
            return unzstd_into(room, bytes);
        }
        if (!compression.isEmpty()) {
            refuse_with(
                phrase("The layer %1 has the compression %2. Save it with zlib, gzip, Zstandard or none."),
                in_quotes(layer_.text("compression")));
        }
        const auto size = static_cast<std::size_t>(bytes.size());
        std::memcpy(room.data(), bytes.constData(), std::min(size, room.size()));
        return {size};
    }

    Node layer_;
    Node data_;
    std::size_t count_;
    std::vector<Gid> gids_;
};

} // namespace

std::optional<Gid> parse_gid(std::string_view text) {
    const auto gid = parse_with_flips(text);
    return gid ? std::optional(*gid & without_flips) : std::nullopt;
}

std::vector<Gid> read_layer_data(const Node& layer, const Node& part, std::size_t count) {
    return LayerData(layer, part, count).read();
}

} // namespace creel::tiled
