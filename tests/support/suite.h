#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace creel::test {

bool add_suite(const char* class_name, std::function<std::unique_ptr<QObject>()> make) noexcept;

/// Runs the class named by the first argument (`some_name` for SomeNameTest), or else all. QtTest gets the
/// other arguments.
int run_suites(QStringList arguments);

} // namespace creel::test

#define CREEL_SUITE(Class)                                                                                   \
    [[maybe_unused]] const bool Class##_added =                                                              \
        creel::test::add_suite(#Class, [] { return std::make_unique<Class>(); })
