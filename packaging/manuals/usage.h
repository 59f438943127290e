#pragma once

#include <QStringList>

#include <vector>

namespace creel::manuals {

/// An option, or an argument such as `PROJECT`.
struct Entry {
    QStringList names;
    /// What an option takes, such as `FILE`. Empty for a flag.
    QString value;
    QString help;
    bool required = false;
    bool repeats = false;
};

/// How a program is called, or one of its commands.
struct Usage {
    QString name;
    QString summary;
    std::vector<Entry> arguments;
    std::vector<Entry> options;
    std::vector<Usage> commands;
    QString exit_statuses;
};

/// From the programs' own declarations.
Usage usage_of_creel();
Usage usage_of_server();

/// From the `--help` of a program that uses QCommandLineParser, which has no other way to list its options.
Usage usage_from_help(const QString& program, const QString& help);

} // namespace creel::manuals
