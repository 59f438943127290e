#pragma once

#include "content/model/support/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace creel {

/// Work on another thread, of which only the latest is wanted.
class LatestJob {
public:
    /// Gives what to do with its result, on the thread that started it.
    using Work = std::function<std::function<void()>(const Progress&)>;

    LatestJob() { worker_.setMaxThreadCount(1); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    LatestJob(LatestJob&&) = delete;
    LatestJob& operator=(LatestJob&&) = delete;
    ~LatestJob();

    void start(Work work);
    void cancel();
    bool is_running() const { return state_ != nullptr; }
    /// From 0 to 1.
    double progress() const { return state_ ? state_->progress.load() : 1; }

private:
    struct State {
        std::atomic<bool> is_wanted = true;
        std::atomic<double> progress = 0;
    };

    std::shared_ptr<State> state_;
    QObject home_;
    QThreadPool worker_;
};

} // namespace creel
