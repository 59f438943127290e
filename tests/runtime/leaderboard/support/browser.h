#pragma once

#include "tests/runtime/leaderboard/support/http_client.h"

#include <QProcess>
#include <QTemporaryDir>

namespace creel::test {

/// Headless Chromium with the screen of a small phone, driven through ChromeDriver. A command that fails
/// throws.
class Browser {
public:
    static constexpr int width = 360;

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    void open(const QString& url);
    void tap(const std::string& link_text);
    /// The value of an expression in the page. The page's own policy does not apply to it.
    Value evaluate(const std::string& expression);
    QString text_of(const std::string& selector);
    void set_dark(bool is_dark);
    /// `name=value`, for the page that is open.
    void set_cookie(const std::string& cookie);
    /// What the console has shown since the last call.
    QString complaints();
    /// Into the folder that CREEL_SCREENSHOTS names, if it is set.
    void keep_picture(const QString& name);

private:
    Value command(const std::string& path, const Value& body);

    QTemporaryDir folder_;
    QProcess driver_;
    std::uint16_t port_ = free_port();
    HttpClient client_{port_};
    std::string session_ = "/session";
};

} // namespace creel::test
