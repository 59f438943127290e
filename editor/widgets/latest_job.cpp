#include "editor/widgets/latest_job.h"

namespace creel {

LatestJob::~LatestJob() {
    cancel();
    worker_.waitForDone();
}

void LatestJob::start(Work work) {
    cancel();
    state_ = std::make_shared<State>();
    worker_.start([this, state = state_, run = std::move(work)] {
        const auto finish = run([&state](std::size_t done, std::size_t total) {
            state->progress =
                static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(1, total));
            return state->is_wanted.load();
        });
        QMetaObject::invokeMethod(
            &home_,
            [this, state, finish] {
                if (state->is_wanted) {
                    state_.reset();
                    finish();
                }
            },
            Qt::QueuedConnection);
    });
}

void LatestJob::cancel() {
    worker_.clear();
    if (const auto state = std::exchange(state_, nullptr)) {
        state->is_wanted = false;
    }
}

} // namespace creel
