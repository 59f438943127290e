#include "editor/document/autosaver.h"

#include "content/system/process.h"
#include "runtime/language/text.h"

#include <QtConcurrentRun>

namespace creel {
namespace {

using namespace std::chrono_literals;

constexpr auto autosave_delay = 200ms;
constexpr auto autosave_retry = 2s;

} // namespace

Autosaver::Autosaver(Document& document) : document_(document) {
    worker_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.callOnTimeout(this, [this] {
        if (autosave_ && !writing_.isRunning()) {
            writing_.setFuture(start_writing());
        }
    });
    connect(&writing_, &QFutureWatcherBase::finished, this, &Autosaver::finish_writing);
    connect(&document, &Document::opened, this, [this] {
        discard();
        autosave_ = document_.is_open() ? std::make_shared<Autosave>(document_.path()) : nullptr;
        Q_EMIT fault_changed({});
    });
    connect(&document, &Document::content_changed, this, &Autosaver::write_soon);
    connect(&document, &Document::folder_changed, this, &Autosaver::write_soon);
}

bool Autosaver::flush() {
    worker_.waitForDone();
    return !autosave_ || start_writing().result().has_value();
}

void Autosaver::discard() {
    delay_.stop();
    is_behind_ = false;
    worker_.waitForDone();
    if (autosave_) {
        autosave_->discard();
    }
}

void Autosaver::write_soon() {
    is_behind_ = true;
    // Not restarted, or a long drag would never be written.
    if (!delay_.isActive() || delay_.intervalAsDuration() > autosave_delay) {
        delay_.start(autosave_delay);
    }
}

QFuture<Result<>> Autosaver::start_writing() {
    is_behind_ = false;
    return QtConcurrent::run(
        &worker_, [autosave = autosave_, folder = document_.folder(), content = document_.content()] {
            system::work_in_the_background();
            const auto unsaved = folder->unsaved(content);
            if (!unsaved.empty()) {
                return autosave->write(unsaved);
            }
            autosave->discard();
            return Result<>();
        });
}

void Autosaver::finish_writing() {
    const auto written = writing_.result();
    Q_EMIT fault_changed(written ? QString() : translated(written.error().message));
    if (!written) {
        delay_.start(autosave_retry);
    } else if (is_behind_ && !delay_.isActive()) {
        delay_.start(0);
    }
}

} // namespace creel
