#pragma once

#include "runtime/analysis/mindless/reply_table.h"

namespace creel {

/// The positions among the graph's actions that the greedy player picks from, with equal chances.
void greedy_choices(const ReplyTable& table, Position from, std::span<const Reply> replies,
                    std::vector<std::size_t>& chosen);

/// These give none when they are cancelled.
std::optional<double> greedy_chance(ReplyTable& table, const Progress& progress);
std::optional<double> random_chance(ReplyTable& table, const Progress& progress);

} // namespace creel
