#pragma once

#include <QString>

namespace creel::benchmark {

/// The starter on disk.
struct Starter {
    QString project;
    QString pack;
};

// Each prints its rows.
void measure_the_programs(const Starter& starter);
void measure_frame_rates(const Starter& starter);
void measure_the_web_player(const Starter& starter);
void measure_the_preview(const Starter& starter);
void measure_stalls(const Starter& starter);
void measure_painting(const Starter& starter);
void measure_the_matrix(const Starter& starter);
void measure_the_check(const Starter& starter);
void measure_the_career(const Starter& starter);
void measure_the_bots(const Starter& starter);
void measure_tuning(const Starter& starter);
void measure_the_solver(const Starter& starter);
void measure_boss_design(const Starter& starter);
void measure_imports(const Starter& starter);
void measure_the_leaderboard(const Starter& starter);

} // namespace creel::benchmark
