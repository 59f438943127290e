#pragma once

#include <QTest>

#include <functional>

class QQuickWindow;

namespace creel::test {

/// Only a test that fails waits this long. QtTest's own five seconds are too few on a busy machine.
constexpr int wait_limit_ms = 30'000;

/// Runs the event loop until the condition holds, for that long at most.
bool comes_true(const std::function<bool()>& condition, int limit_ms);

/// The same, but it throws if it never does.
void wait_until(const std::function<bool()>& condition, const QString& what);

/// Lets the program do what it has put off for a moment: layouts, paints, scrolling and showing windows.
/// It does not wait for other threads.
void settle();

/// Waits until the scene, as it is now, is on the screen.
void wait_for_frame(QQuickWindow& scene);

} // namespace creel::test

// QtTest's own ask again once the condition has held, and so fail on one that holds only for a moment.
#undef QTRY_VERIFY_WITH_TIMEOUT
#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#undef QTRY_COMPARE
#define QTRY_VERIFY_WITH_TIMEOUT(condition, limit_ms)                                                        \
    QVERIFY2(creel::test::comes_true([&] { return bool(condition); }, limit_ms), #condition)
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, creel::test::wait_limit_ms)
#define QTRY_VERIFY2(condition, text)                                                                        \
    do {                                                                                                     \
        const bool came_true =                                                                               \
            creel::test::comes_true([&] { return bool(condition); }, creel::test::wait_limit_ms);            \
        QVERIFY2(came_true, text);                                                                           \
    } while (false)
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, creel::test::wait_limit_ms)
