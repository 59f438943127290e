#include "tests/support/suite.h"

#include "tests/support/fixtures.h"

namespace creel::test {
namespace {

std::vector<Suite>& suites() {
    static std::vector<Suite> all;
    return all;
}

/// moc skips code without a word when a raw string holds a # or an unmatched bracket or quote.
bool moc_saw_every_test(const QObject& tests, const QString& source_file) {
    // The compiler cache makes the name relative.
    const QString path = CREEL_SOURCE_DIR "/" + source_file.mid(source_file.lastIndexOf("tests/"));
    const auto written = QString::fromStdString(read_text(path)).section("Q_SLOTS:", 1).count("\n    void ");
    const auto seen = tests.metaObject()->methodCount() - tests.metaObject()->methodOffset();
    if (seen != written) {
        qWarning("moc saw %d of the tests in %s.", seen, qPrintable(source_file));
    }
    return seen == written;
}

} // namespace

bool add_suite(Suite suite) noexcept {
    suites().push_back(suite);
    return true;
}

int run_suites(QStringList arguments) {
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=20 max_success=300").toUtf8());
    const auto ending = (arguments.size() > 1 ? '/' + arguments.takeAt(1) : QString()) + "_test.cpp";
    int ran = 0;
    int failures = 0;
    for (const auto& suite : suites()) {
        if (QString(suite.source_file).endsWith(ending)) {
            const auto tests = suite.make();
            failures +=
                moc_saw_every_test(*tests, suite.source_file) ? QTest::qExec(tests.get(), arguments) : 1;
            ++ran;
        }
    }
    if (ran == 0) {
        qWarning("No suite is in a file %s.", qPrintable(ending));
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace creel::test
