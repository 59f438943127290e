#include "app/server/options.h"

#include "runtime/web_export/web_files.h"

#include <QDir>
#include <QUrl>

namespace creel::leaderboard {
namespace {

struct NumberFlag {
    const char* name;
    int least;
    int most;
    int* value;
};

tl::expected<void, Message> read_listen(const QString& text, Options& options) {
    const QUrl url("//" + text, QUrl::StrictMode);
    options.host =
        url.host() == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(url.host());
    if (options.host.isNull() || url.port() < 0 || !url.path().isEmpty() || !url.userInfo().isEmpty()) {
        return tl::unexpected(Message(
            phrase("--listen takes an address and a port, such as 127.0.0.1:8080 or [::]:8080, not %1."),
            {in_quotes(text.toStdString())}));
    }
    options.port = static_cast<quint16>(url.port());
    return {};
}

tl::expected<void, Message> read_numbers(const cli::Arguments& arguments, Options& options) {
    constexpr int million = 1'000'000;
    for (const auto& flag : {NumberFlag{"--token-life", 1, 86'400, &options.service.token_life_s},
                             {"--guest-starts", 0, million, &options.service.limits.guest_starts},
                             {"--address-starts", 0, million, &options.service.limits.address_starts},
                             {"--timeout", 1, 3600, &options.http.timeout_s},
                             {"--max-connections", 1, million, &options.http.most_connections}}) {
        const auto text = arguments.text(flag.name);
        const auto number = natural_number(text);
        if (!number || *number < flag.least || *number > flag.most) {
            return tl::unexpected(Message(phrase("%1 takes a whole number from %2 to %3, not %4."),
                                          {flag.name, flag.least, flag.most, in_quotes(text)}));
        }
        *flag.value = static_cast<int>(*number);
    }
    return {};
}

tl::expected<void, Message> read_proxies(const std::vector<std::string>& lists, TrustedProxies& proxies) {
    for (const auto& list : lists) {
        for (const auto& range : QString::fromStdString(list).split(',', Qt::SkipEmptyParts)) {
            if (!proxies.add(range.trimmed())) {
                return tl::unexpected(Message(
                    phrase(
                        "--trusted-proxy takes an address or a range, such as 127.0.0.1 or 10.0.0.0/8, not %1."),
                    {in_quotes(range.toStdString())}));
            }
        }
    }
    return {};
}

} // namespace

tl::expected<Options, Message> read_options(const cli::Arguments& arguments) {
    Options options{.pack = arguments.path("PACK"), .web_folder = arguments.path("--web")};
    if (!arguments.has("PACK")) {
        if (options.web_folder.isEmpty()) {
            return tl::unexpected(Message(phrase("PACK or --web is required.")));
        }
        options.pack = QDir(options.web_folder).filePath(web_files::pack);
    }
    return read_numbers(arguments, options)
        .and_then([&] { return read_proxies(arguments.list("--trusted-proxy"), options.http.proxies); })
        .and_then([&] { return DatabaseAddress::parse(arguments.path("--db")); })
        .and_then([&](const DatabaseAddress& address) {
            options.database = address;
            return read_listen(QString::fromStdString(arguments.text("--listen")), options);
        })
        .map([&options] { return options; });
}

} // namespace creel::leaderboard
