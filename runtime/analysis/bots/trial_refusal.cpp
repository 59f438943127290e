#include "runtime/analysis/bots/trial_refusal.h"

#include "content/check/structure.h"
#include "runtime/analysis/bots/simulate.h"

namespace creel {

std::optional<Message> trial_refusal(const Snapshot& content, const RecordPtr& spot, const Trial& trial) {
    for (const auto& record : records_of(content, spot, trial)) {
        if (const auto errors = errors_in_use(content, record); !errors.empty()) {
            return Message({"%1: %2"}, {errors.front().file, errors.front().message});
        }
    }
    return bait_refusal(content, *spot, trial.bait);
}

} // namespace creel
