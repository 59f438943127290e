#include "app/server/options.h"

#include <QCommandLineParser>
#include <QUrl>

namespace creel::leaderboard {
namespace {

struct NumberFlag {
    const char* name;
    const char* unit;
    const char* help;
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

tl::expected<void, Message> read_flags(const QCommandLineParser& parser, std::span<const NumberFlag> numbers,
                                       Options& options) {
    for (const auto& flag : numbers) {
        const auto text = parser.value(flag.name).toStdString();
        const auto number = natural_number(text);
        if (!number || *number < flag.least || *number > flag.most) {
            return tl::unexpected(Message(phrase("--%1 takes a whole number from %2 to %3, not %4."),
                                          {flag.name, flag.least, flag.most, in_quotes(text)}));
        }
        *flag.value = static_cast<int>(*number);
    }
    for (const auto& range : parser.values("trusted-proxy").join(',').split(',', Qt::SkipEmptyParts)) {
        if (!options.http.proxies.add(range.trimmed())) {
            return tl::unexpected(Message(
                phrase(
                    "--trusted-proxy takes an address or a range, such as 127.0.0.1 or 10.0.0.0/8, not %1."),
                {in_quotes(range.toStdString())}));
        }
    }
    return DatabaseAddress::parse(parser.value("db")).and_then([&](const DatabaseAddress& address) {
        options.database = address;
        return read_listen(parser.value("listen"), options);
    });
}

} // namespace

tl::expected<Options, Message> read_options(const QStringList& arguments) {
    Options options;
    constexpr int million = 1'000'000;
    const std::array<NumberFlag, 5> numbers{
        {{"token-life", "SECONDS", "How long after its start a run may be submitted", 1, 86'400,
          &options.service.token_life_s},
         {"guest-starts", "N", "Runs that one guest may start in a minute; 0 for any number", 0, million,
          &options.service.limits.guest_starts},
         {"address-starts", "N", "Runs that one address may start in a minute; 0 for any number", 0, million,
          &options.service.limits.address_starts},
         {"timeout", "SECONDS", "How long a request may take to arrive, and a connection may idle", 1, 3600,
          &options.http.timeout_s},
         {"max-connections", "N", "Beyond this, the connection that has waited longest is closed", 1, million,
          &options.http.most_connections}}};

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Serves a leaderboard that replays every score. It prints its URL once it serves.");
    parser.addPositionalArgument("PACK", "The pack that the players have");
    const auto add = [&parser](const char* name, const char* unit, const QString& help,
                               const QString& usual) {
        parser.addOption({QString(name), help + " (default: " + usual + ')', unit, usual});
    };
    add("listen", "ADDRESS:PORT", "Where to listen; port 0 picks a free one", "127.0.0.1:8080");
    add("db", "FILE_OR_URL", "An SQLite file, or postgresql://USER@HOST/NAME", "leaderboard.sqlite");
    for (const auto& flag : numbers) {
        add(flag.name, flag.unit, flag.help, QString::number(*flag.value));
    }
    parser.addOption({QString("trusted-proxy"),
                      "Believe X-Forwarded-For from this address or range; may be repeated", "RANGE"});
    parser.addOption({QStringList{"h", "help"}, "Print this help"});
    parser.addOption({QString("version"), "Print the version"});

    if (!parser.parse(arguments)) {
        return tl::unexpected(Message({"%1"}, {parser.errorText().toStdString()}));
    }
    if (parser.isSet("help")) {
        return Options{
            .text =
                parser.helpText().toStdString() +
                "\nExit status: 0 a clean stop, 1 the pack or the database's content is at fault, 2 wrong usage or a failed read or write.\n"};
    }
    if (parser.isSet("version")) {
        return Options{.text = "creel-server " CREEL_VERSION "\n"};
    }
    if (parser.positionalArguments().size() != 1) {
        return tl::unexpected(Message(phrase("Name one pack.")));
    }
    options.pack = parser.positionalArguments().front();
    return read_flags(parser, numbers, options).map([&options] { return options; });
}

} // namespace creel::leaderboard
