#include "tests/support/suite.h"

#include <map>

namespace creel::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool add_suite(const char* class_name, std::function<std::unique_ptr<QObject>()> make) noexcept {
    return suites().emplace(QString(class_name).toLower().chopped(4), std::move(make)).second;
}

int run_suites(QStringList arguments) {
    qputenv("RC_PARAMS", qgetenv("RC_PARAMS").isEmpty() ? "seed=20 max_success=300" : qgetenv("RC_PARAMS"));
    const auto wanted = arguments.size() > 1 ? arguments.takeAt(1).remove('_') : QString();
    int ran = 0;
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(make().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0) {
        qWarning("There is no suite %s.", qPrintable(wanted));
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace creel::test
