#pragma once

#include "tests/support/fixtures.h"

#include <QLocale>

#include <clocale>

namespace creel::test {

/// While it lives, the C library and Qt write numbers with commas, as in an editor under `LANG=de_DE.UTF-8`.
// NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads the locale meanwhile.
class GermanLocale {
public:
    GermanLocale() : before_(std::setlocale(LC_ALL, nullptr)) {
        run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", folder_.filePath("de_DE.UTF-8")});
        qputenv("LOCPATH", folder_.path().toUtf8());
        is_set_ = std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr;
        qunsetenv("LOCPATH");
        QLocale::setDefault(QLocale::German);
    }
    GermanLocale(const GermanLocale&) = delete;
    GermanLocale(GermanLocale&&) = delete;
    GermanLocale& operator=(const GermanLocale&) = delete;
    GermanLocale& operator=(GermanLocale&&) = delete;
    ~GermanLocale() {
        QLocale::setDefault(QLocale::system());
        std::ignore = std::setlocale(LC_ALL, before_.c_str());
    }

    bool is_set() const { return is_set_; }

private:
    QTemporaryDir folder_;
    std::string before_;
    bool is_set_ = false;
};
// NOLINTEND(concurrency-mt-unsafe)

} // namespace creel::test
