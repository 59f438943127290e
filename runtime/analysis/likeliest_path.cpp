#include "runtime/analysis/likeliest_path.h"

#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"

#include <algorithm>
#include <map>

namespace creel {

Line likeliest_path(const Fight& fight) {
    std::map<Scent::Key, Scent> scents;
    Line line;
    for (auto state = FightState::start_of(fight); std::ssize(line) < fight.max_beats;) {
        const auto key = Scent::key_of(fight, state);
        const auto options = intents(fight, state, scents.try_emplace(key, fight, key).first->second);
        const bool is_aimless =
            options.size() > 1 && std::ranges::all_of(options, [&options](const auto& option) {
                return option.weight == options[0].weight;
            });
        const auto beat = resolve(fight, state, options.likeliest(), Action::wait());
        if (is_aimless || beat.state == state) {
            break;
        }
        state = line.emplace_back(Turn{options.likeliest(), Action::wait(), beat.state}).after;
        if (beat.ending != Ending::none) {
            break;
        }
    }
    return line;
}

} // namespace creel
