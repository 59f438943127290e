#pragma once

#include "runtime/session/signal.h"

#include <QObject>

namespace creel {

/// Connects a session's signal for as long as the receiver lives.
template <class... Arguments>
void listen(Signal<Arguments...>& signal, QObject* receiver,
            typename Signal<Arguments...>::Listener listener) {
    // The receiver's own connections go with it, and with them what they hold.
    QObject::connect(receiver, &QObject::destroyed, receiver,
                     [kept = signal.connect(std::move(listener))] {});
}

/// The same, but the listener is called from the event loop, once the game has settled.
inline void listen_later(Signal<>& signal, QObject* receiver, const std::function<void()>& listener) {
    listen(signal, receiver,
           [receiver, listener] { QMetaObject::invokeMethod(receiver, listener, Qt::QueuedConnection); });
}

} // namespace creel
