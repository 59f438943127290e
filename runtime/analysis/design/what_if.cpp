#include "runtime/analysis/design/what_if.h"

#include "content/model/support/in_parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace creel {
namespace {

std::optional<WhatIf> figures_on(const Brief& brief, const Board& board, const Progress& progress) {
    auto judgement = brief.judge(board, progress);
    const auto with_slips =
        judgement && judgement->win.value_or(0) > 0 ? brief.chance_with_slips(board, progress) : 0;
    return judgement && with_slips
               ? std::optional(WhatIf{.judgement = std::move(*judgement), .with_slips = *with_slips})
               : std::nullopt;
}

WhatIf::Effect effect_of(const WhatIf& before, const WhatIf& after) {
    constexpr double rounding = 1e-9;
    const auto grade = [](const WhatIf& own) {
        return (own.judgement.is_proved ? 1 : 0) + (own.judgement.meets_the_brief() ? 1 : 0);
    };
    if (grade(after) != grade(before)) {
        return grade(after) > grade(before) ? WhatIf::Effect::mends : WhatIf::Effect::breaks;
    }
    // Where slips cost the same, a way that is opened to a lesser play still makes it easier.
    const auto lesser_plays = [](const Judgement& own) {
        return std::accumulate(own.without.begin(), own.without.end(),
                               own.win.value_or(0) + (own.mindless ? own.mindless->best_chance() : 0));
    };
    constexpr double noticeable = 0.005;
    auto effect = WhatIf::Effect::nothing;
    for (const auto gain : {after.with_slips - before.with_slips,
                            lesser_plays(after.judgement) - lesser_plays(before.judgement)}) {
        if (std::abs(gain) >= noticeable) {
            return gain > 0 ? WhatIf::Effect::easier : WhatIf::Effect::harder;
        }
        effect = std::abs(gain) > rounding ? WhatIf::Effect::little : effect;
    }
    return effect;
}

} // namespace

bool what_if(const Brief& brief, std::uint8_t ground, const std::function<void(const WhatIf&)>& found,
             const Progress& progress) {
    const auto& painted = brief.board();
    const auto before = figures_on(brief, painted, part_of(progress, 0, 0, 1));
    if (!before) {
        return false;
    }
    std::vector<std::size_t> cells(painted.cells.size());
    std::iota(cells.begin(), cells.end(), std::size_t{0});
    std::ranges::stable_sort(cells, {}, [&painted](std::size_t index) {
        const auto way = painted.cell_at(index) - painted.start;
        return std::abs(way.x) + std::abs(way.y);
    });
    const auto try_cell = [&](std::size_t job, const Progress& going) {
        auto board = painted;
        const bool changes = std::exchange(board.cells[cells[job]], ground) != ground;
        auto after = changes && Brief::is_playable(board) ? figures_on(brief, board, going) : before;
        if (after) {
            after->cell = board.cell_at(cells[job]);
            after->effect =
                Brief::is_playable(board) ? effect_of(*before, *after) : WhatIf::Effect::unplayable;
            found(*after);
        }
    };
    return each_in_parallel(cells.size(), try_cell, progress);
}

} // namespace creel
