#pragma once

#include <QTest>

#include <memory>

namespace creel::test {

struct Suite {
    const char* source_file = nullptr;
    std::unique_ptr<QObject> (*make)() = nullptr;
};

bool add_suite(Suite suite) noexcept;

template <class Tests>
std::unique_ptr<QObject> make_suite() {
    return std::make_unique<Tests>();
}

/// Runs the suite of the file named by the first argument (`dive` for dive_test.cpp), or else all. QtTest
/// gets the other arguments.
int run_suites(QStringList arguments);

} // namespace creel::test

#define CREEL_SUITE(Class)                                                                                   \
    [[maybe_unused]] const bool added_##Class =                                                              \
        creel::test::add_suite({__FILE__, &creel::test::make_suite<Class>})
