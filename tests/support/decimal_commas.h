#pragma once

#include "tests/support/fixtures.h"

#include <QLocale>

#include <clocale>

namespace creel::test {

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs while a test makes or ends one.

/// While it lives, this process and those that it starts run under de_DE, as the editor does on a German
/// desktop. It throws if they would not.
class DecimalCommas {
public:
    DecimalCommas() {
        run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", locales_.filePath("de_DE.UTF-8")});
        qputenv("LOCPATH", locales_.path().toUtf8());
        qputenv("LC_ALL", "de_DE.UTF-8");
        if (std::setlocale(LC_ALL, "") == nullptr || *std::localeconv()->decimal_point != ',') {
            throw std::runtime_error("Cannot make the locale de_DE. scripts/test installs what that needs.");
        }
        QLocale::setDefault(QLocale::German);
    }

    ~DecimalCommas() {
        QLocale::setDefault(qt_locale_);
        qunsetenv("LOCPATH");
        qputenv("LC_ALL", variable_);
        static_cast<void>(std::setlocale(LC_ALL, c_locale_.c_str()));
    }

    Q_DISABLE_COPY_MOVE(DecimalCommas)

private:
    QTemporaryDir locales_;
    QLocale qt_locale_;
    QByteArray variable_ = qgetenv("LC_ALL");
    std::string c_locale_ = std::setlocale(LC_ALL, nullptr);
};

// NOLINTEND(concurrency-mt-unsafe)

} // namespace creel::test
