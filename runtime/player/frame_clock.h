#pragma once

#include <QAbstractAnimation>
#include <QElapsedTimer>

#include <functional>

namespace creel {

/// Calls back once a frame with the seconds since the last one. As an animation, it keeps step with the
/// display.
class FrameClock : public QAbstractAnimation {
public:
    explicit FrameClock(std::function<void(double)> on_frame) : on_frame_(std::move(on_frame)) {}

    void set_running(bool running);
    int duration() const override { return -1; }

protected:
    void updateCurrentTime(int milliseconds) override;

private:
    std::function<void(double)> on_frame_;
    QElapsedTimer since_frame_;
};

} // namespace creel
