#include "content/exchange/tiled/tileset_image.h"

#include "content/model/kinds/tile.h"

#include <QByteArray>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>

namespace creel::tiled {
namespace {

using Rgb = std::array<int, 3>;

/// Three pixels by five: each octal digit is a row.
constexpr std::string_view glyph_letters = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::array<unsigned, glyph_letters.size()> glyphs{
    075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

/// By how it plays, unless it has a colour of its own.
Rgb wished_colour(const Tile& tile) {
    if (const auto colour = tile.look.colour) {
        return {static_cast<int>(colour->rgb >> 16U), static_cast<int>((colour->rgb >> 8U) & 0xFFU),
                static_cast<int>(colour->rgb & 0xFFU)};
    }
    if (!tile.passable) {
        return {120, 116, 108};
    }
    if (tile.snag > 0) {
        return {150, 84, 48};
    }
    const auto pale = std::min(tile.drain, 6);
    return tile.drain == 0 ? Rgb{52, 128, 72} : Rgb{10 + (pale * 20), 70 + (pale * 26), 140 + (pale * 18)};
}

int colour_distance(const Rgb& first, const Rgb& second) {
    return std::abs(first[0] - second[0]) + std::abs(first[1] - second[1]) + std::abs(first[2] - second[2]);
}

/// Strays from the wish only as far as it must, to stand out from the colours that are taken.
Rgb distinct_colour(const Rgb& wished, const std::vector<Rgb>& taken) {
    constexpr int tries = 200;
    auto colour = wished;
    for (int attempt = 1; attempt < tries; ++attempt) {
        const auto is_close = [&](const Rgb& other) {
            return colour_distance(colour, other) < 56 * (tries - attempt) / tries;
        };
        if (std::ranges::none_of(taken, is_close)) {
            break;
        }
        const auto reach = std::min(255, 24 + (attempt * 2));
        for (std::size_t channel = 0; channel < colour.size(); ++channel) {
            const auto stride =
                std::array{37, 101, 163}.at(channel) * (attempt + static_cast<int>(taken.size()));
            colour.at(channel) =
                std::clamp(wished.at(channel) + (stride % ((2 * reach) + 1)) - reach, 0, 255);
        }
    }
    return colour;
}

/// A line for each word, wrapped.
std::vector<std::string_view> lines_of(std::string_view id, std::size_t most) {
    constexpr std::size_t widest = 8;
    std::vector<std::string_view> lines;
    while (!id.empty() && lines.size() < most) {
        id.remove_prefix(lines.emplace_back(id.substr(0, std::min(widest, id.find('_')))).size());
        id.remove_prefix(id.starts_with('_') ? 1 : 0);
    }
    return lines;
}

bool is_inked(const std::vector<std::string_view>& lines, int x, int y) {
    const auto column = static_cast<unsigned>(x - 1);
    const auto row = static_cast<unsigned>(y - 4);
    if (row / 6 >= lines.size() || column / 4 >= lines[row / 6].size() || row % 6 == 5 || column % 4 == 3) {
        return false;
    }
    const auto glyph = glyph_letters.find(lines[row / 6][column / 4]);
    return glyph != std::string_view::npos &&
           ((glyphs.at(glyph) >> (14 - (row % 6 * 3) - (column % 4))) & 1U) != 0;
}

/// The arrow takes the place of the last line.
bool is_on_arrow(Flow flow, int x, int y) {
    constexpr int reach = 4;
    const auto offset = Cell{x, y} - Cell{16, 26};
    const bool is_level = flow == Flow::east || flow == Flow::west;
    const int along = (is_level ? offset.x : offset.y) * (flow == Flow::east || flow == Flow::south ? 1 : -1);
    const int across = std::abs(is_level ? offset.y : offset.x);
    return flow != Flow::none && along >= -reach && across <= (along < 0 ? 1 : reach - along);
}

QByteArray big_endian(std::uint32_t number) {
    QByteArray bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray png_chunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    const void* bytes = body.constData();
    const auto sum = crc32(0, static_cast<const Bytef*>(bytes), static_cast<uInt>(body.size()));
    return big_endian(static_cast<std::uint32_t>(data.size())) + body +
           big_endian(static_cast<std::uint32_t>(sum));
}

/// Each row of pixels starts with the byte of its filter.
class Picture {
public:
    Picture(int width, int height) : width_(width), height_(height), rows_(offset(0, height) - 1, '\0') {}

    void set(int x, int y, const Rgb& colour) {
        std::ranges::transform(colour, rows_.begin() + offset(x, y),
                               [](int level) { return static_cast<char>(level); });
    }

    std::string png() const {
        // qCompress puts a length before its zlib stream.
        return QByteArray(header() + png_chunk("IDAT", qCompress(rows_).mid(4)) + png_chunk("IEND", {}))
            .toStdString();
    }

    Rgb at(int x, int y) const {
        Rgb colour{};
        std::ranges::transform(QByteArrayView(rows_).sliced(offset(x, y), 3), colour.begin(),
                               [](char level) { return static_cast<unsigned char>(level); });
        return colour;
    }

    /// Takes the pixels of what `png` gave for a picture of this size. False for any other file.
    bool read(std::string_view file) {
        constexpr std::size_t pixels_start = 41;
        const auto packed = file.substr(std::min(pixels_start, file.size()));
        const void* from = packed.data();
        void* into = rows_.data();
        auto size = static_cast<uLongf>(rows_.size());
        return file.starts_with(header().toStdString()) &&
               uncompress(static_cast<Bytef*>(into), &size, static_cast<const Bytef*>(from), packed.size()) ==
                   Z_OK;
    }

private:
    QByteArray header() const {
        const QByteArray eight_bit_rgb("\x08\x02\0\0\0", 5);
        const auto size =
            big_endian(static_cast<std::uint32_t>(width_)) + big_endian(static_cast<std::uint32_t>(height_));
        return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", size + eight_bit_rgb);
    }

    qsizetype offset(qsizetype x, qsizetype y) const {
        return (y * ((qsizetype{width_} * 3) + 1)) + 1 + (x * 3);
    }

    int width_;
    int height_;
    QByteArray rows_;
};

Rgb pixel_of_tile(const Rgb& colour, int x, int y, bool is_ink) {
    if (is_ink) {
        return (2 * colour[0]) + (5 * colour[1]) + colour[2] > 1200 ? Rgb{16, 24, 32} : Rgb{255, 255, 255};
    }
    const bool is_edge = x == sheet_tile_pixels - 1 || y == sheet_tile_pixels - 1;
    return is_edge ? Rgb{colour[0] * 7 / 8, colour[1] * 7 / 8, colour[2] * 7 / 8} : colour;
}

void draw_tile(Picture& picture, int position, const Rgb& colour, std::string_view id, Flow flow) {
    constexpr int side = sheet_tile_pixels;
    const auto lines = lines_of(id, flow == Flow::none ? 4 : 3);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            picture.set((position % sheet_columns * side) + x, (position / sheet_columns * side) + y,
                        pixel_of_tile(colour, x, y, is_inked(lines, x, y) || is_on_arrow(flow, x, y)));
        }
    }
}

} // namespace

std::string tile_sheet(std::span<const RecordPtr> tiles) {
    Picture picture(sheet_columns * sheet_tile_pixels, sheet_rows(tiles.size()) * sheet_tile_pixels);
    std::vector<Rgb> taken;
    for (int position = 0; const auto& tile : tiles) {
        if (tile) {
            taken.push_back(distinct_colour(wished_colour(tile->as<Tile>()), taken));
            draw_tile(picture, position, taken.back(), tile->id(), tile->as<Tile>().flow);
        }
        ++position;
    }
    return picture.png();
}

bool is_tile_sheet(std::string_view png) {
    constexpr int side = sheet_tile_pixels;
    constexpr std::size_t height_start = 20;
    constexpr int tallest = 1 << 16;
    const int height = png.size() >= height_start + 4 ? qFromBigEndian<int>(&png[height_start]) : 0;
    if (height < side || height > tallest) {
        return false;
    }
    Picture picture(sheet_columns * side, height);
    bool is_unpainted = picture.read(png);
    for (int y = 0; y < height && is_unpainted; ++y) {
        for (int x = 0; x < sheet_columns * side && is_unpainted; ++x) {
            const auto colour = picture.at(x - (x % side), y - (y % side));
            is_unpainted = picture.at(x, y) == pixel_of_tile(colour, x % side, y % side, false) ||
                           picture.at(x, y) == pixel_of_tile(colour, x % side, y % side, true);
        }
    }
    return is_unpainted;
}

} // namespace creel::tiled
