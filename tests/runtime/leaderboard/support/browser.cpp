#include "tests/runtime/leaderboard/support/browser.h"

#include "content/model/json/json_writer.h"
#include "tests/runtime/leaderboard/support/server_process.h"
#include "tests/support/fixtures.h"

#include <QStandardPaths>

#include <unistd.h>

#include <csignal>

namespace creel::test {

Browser::Browser() {
    const auto chromium = QStandardPaths::findExecutable("chromium");
    const auto chromedriver = QStandardPaths::findExecutable("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
        throw std::runtime_error("Chromium or its driver is not installed. scripts/test installs them.");
    }
    driver_.setProcessChannelMode(QProcess::MergedChannels);
    driver_.setStandardOutputFile(folder_.filePath("log"));
    driver_.setChildProcessModifier([] { end_with_parent(SIGKILL); });
    driver_.start(chromedriver, {"--port=" + QString::number(port_)});
    driver_.waitForStarted();
    for (const QDeadlineTimer deadline(60'000); client_.get("/status").status != 200;) {
        if (deadline.hasExpired() || driver_.waitForFinished(50)) {
            throw std::runtime_error("ChromeDriver does not start: " + read_text(folder_.filePath("log")));
        }
    }
    // With the pipe, the browser ends when its driver does. It may look up no name, so it stays on this
    // machine.
    Value::List flags{"--headless",
                      "--use-angle=swiftshader",
                      "--enable-unsafe-swiftshader",
                      "--disable-quic",
                      "--no-first-run",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--disable-sync",
                      "--remote-debugging-pipe",
                      "--no-proxy-server",
                      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                      "--user-data-dir=" + folder_.filePath("profile").toStdString()};
    if (geteuid() == 0) {
        flags.emplace_back("--no-sandbox");
    }
    Value request;
    auto& wanted = request["capabilities"]["alwaysMatch"];
    wanted["goog:loggingPrefs"]["browser"] = "ALL";
    auto& options = wanted["goog:chromeOptions"];
    options["binary"] = chromium.toStdString();
    options["args"] = flags;
    options["mobileEmulation"]["deviceMetrics"] =
        Value::Object{{"width", width}, {"height", 740}, {"pixelRatio", 2}};
    session_ += '/' + *command("", request)["sessionId"].text();
}

Browser::~Browser() {
    client_.ask("DELETE", session_);
    driver_.terminate();
    driver_.waitForFinished();
}

void Browser::open(const QString& url) {
    command("/url", Value::Object{{"url", url.toStdString()}});
}

void Browser::tap(const std::string& link_text) {
    const auto element = command("/element", Value::Object{{"using", "link text"}, {"value", link_text}});
    const auto before = evaluate("location.href");
    command("/element/" + *element.object()->front().value.text() + "/click", Value::Object{});
    // The driver does not wait for the page that a touch leads to.
    if (!QTest::qWaitFor(
            [&] {
                return evaluate("location.href") != before &&
                       evaluate("document.readyState") == Value("complete");
            },
            30'000)) {
        throw std::runtime_error("The link leads nowhere: " + link_text);
    }
}

Value Browser::evaluate(const std::string& expression) {
    return command("/execute/sync",
                   Value::Object{{"script", "return " + expression}, {"args", Value::List()}});
}

QString Browser::text_of(const std::string& selector) {
    return QString::fromStdString(
               *evaluate("document.querySelector('" + selector + "')?.innerText ?? ''").text())
        .simplified();
}

void Browser::set_dark(bool is_dark) {
    const Value::List features{
        Value::Object{{"name", "prefers-color-scheme"}, {"value", is_dark ? "dark" : "light"}}};
    command("/goog/cdp/execute", Value::Object{{"cmd", "Emulation.setEmulatedMedia"},
                                               {"params", Value::Object{{"features", features}}}});
}

void Browser::set_cookie(const std::string& cookie) {
    const auto equals = cookie.find('=');
    command("/cookie", Value::Object{{"cookie", Value::Object{{"name", cookie.substr(0, equals)},
                                                              {"value", cookie.substr(equals + 1)}}}});
}

QString Browser::complaints() {
    const auto entries = command("/se/log", Value::Object{{"type", "browser"}});
    return entries == Value(Value::List()) ? QString() : QString::fromStdString(write_json(entries));
}

void Browser::keep_picture(const QString& name) {
    if (const auto folder = qEnvironmentVariable("CREEL_SCREENSHOTS"); !folder.isEmpty()) {
        const auto encoded = QByteArray::fromStdString(client_.get(session_ + "/screenshot").text({"value"}));
        write_text(folder + '/' + name + ".png", QByteArray::fromBase64(encoded).toStdString());
    }
}

Value Browser::command(const std::string& path, const Value& body) {
    const auto answer = client_.post(session_ + path, body);
    if (answer.status != 200) {
        throw std::runtime_error("The browser failed at " + path + ": " + answer.body.substr(0, 600));
    }
    return answer.at({"value"});
}

} // namespace creel::test
