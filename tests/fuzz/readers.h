#pragma once

#include "content/model/snapshot.h"

#include <QString>

namespace creel::fuzz {

using Seeds = std::vector<std::string>;

/// One fuzz target.
struct Reader {
    std::string_view name;
    Seeds (*seeds)() = nullptr;
    /// Any input may be refused, but none may crash, hang or break a `require`.
    void (*run)(std::string_view input) = nullptr;
};

// One file each. `main.cpp` lists them.
Reader dice_reader();
Reader maps_reader();
Reader models_reader();
Reader packs_reader();
Reader records_reader();
Reader replays_reader();
Reader saves_reader();
Reader tables_reader();

void require(bool holds, const char* claim);

const Snapshot& starter();
/// A file of `tests/frozen/format_1`.
std::string frozen(const QString& name);
/// The path of a file that holds these bytes, until the next call.
QString scratch_file(std::string_view bytes);

/// The text with one value or number changed and its syntax whole, which changing bytes seldom gives.
std::string mutated(std::string_view text, unsigned seed);

} // namespace creel::fuzz
