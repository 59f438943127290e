#include "runtime/session/screens/cast/catch_list.h"

#include <algorithm>

namespace creel {

Element catch_list(const Context& context, bool shows_names) {
    const auto& run = *context.game.run();
    // On the lake, the trophy itself is on show.
    if (context.game.shows_lake() && run.plan().hooking != Hooking::dive) {
        return {};
    }
    std::vector<std::pair<std::size_t, int>> counts;
    for (const auto& caught : run.cast().finished ? run.cast().landed : hooked_fish(run.cast())) {
        const auto known = std::ranges::find(counts, caught.candidate, &std::pair<std::size_t, int>::first);
        ++(known != counts.end() ? *known : counts.emplace_back(caught.candidate, 0)).second;
    }
    auto list = scrolling_list("catches");
    for (const auto& [candidate, count] : counts) {
        const auto& fish = *run.plan().column.candidates[candidate].fish;
        list.add(
            row(picture(context.pictures.of(fish.look), 36, 20),
                text(Translation::fill("%1×%2", shows_names ? fish.name + ' ' : "", count), 12)
                    .colour(fish.mythic ? gold : theme::text)
                    .grow(),
                text(std::to_string(std::int64_t{fish.points} * count), 12).bold().colour(gold).shrink(false))
                .gap(shows_names ? 6 : 3)
                .height(22));
    }
    return when(!counts.empty(), std::move(list));
}

} // namespace creel
