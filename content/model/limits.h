#pragma once

#include "content/model/values/decimal.h"

#include <cstddef>

namespace creel::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t records = 200'000;
inline constexpr std::size_t record_bytes = 4 * mebibyte;
inline constexpr std::size_t nesting = 32;
/// No record can reach either. A value takes up to forty times its text's room, so a larger file needs them.
inline constexpr std::size_t json_values = record_bytes / 2;
inline constexpr std::size_t json_value_bytes = record_bytes;
inline constexpr std::size_t pack_bytes = 1024 * mebibyte;
/// A table or a map, unpacked.
inline constexpr std::size_t import_bytes = 64 * mebibyte;
inline constexpr std::size_t save_bytes = 64 * mebibyte;
/// An asset, with the files that it names.
inline constexpr std::size_t asset_bytes = 64 * mebibyte;
inline constexpr std::size_t model_triangles = 100'000;
/// In a model's JSON. tinygltf makes up to 2 KiB of an object, even an empty one.
inline constexpr std::size_t model_objects = 65'000;
inline constexpr std::size_t model_values = 500'000;
inline constexpr std::size_t model_textures = 16;
inline constexpr std::size_t morph_targets = 256;
inline constexpr int picture_side = 4096;
inline constexpr int cue_seconds = 10;
inline constexpr int prop_copies = 20;
/// Of one kind.
inline constexpr std::size_t custom_fields = 100;
/// That a custom field, the bait types or the gear slots add.
inline constexpr std::size_t choices = 1000;
inline constexpr std::size_t id_length = 64;
inline constexpr int rank = 1000;
inline constexpr int seed = 2'147'483'647;
/// Levels of skill, and of a host's favour.
inline constexpr int skill = 1000;
/// How far from 0 a place's cell may be.
inline constexpr int world_reach = 1000;
/// Of a table in the rules.
inline constexpr std::size_t table_rows = 200;
inline constexpr int map_side = 256;
inline constexpr std::size_t legend_entries = 250;
/// That one map can show, with those that its switches and its wear bring.
inline constexpr std::size_t map_tiles = legend_entries;
inline constexpr std::size_t block_points = 100;
/// Of a map, and of a fish.
inline constexpr std::size_t switches = 4;
inline constexpr int solver_states = 20'000'000;
/// The most that a boss or a command may raise that to.
inline constexpr int most_solver_states = 500'000'000;
/// One hopeless file must not bury the findings of the others.
inline constexpr std::size_t findings_per_record = 100;
inline constexpr Decimal depth_ft = 40'000_dec;

} // namespace creel::limits
