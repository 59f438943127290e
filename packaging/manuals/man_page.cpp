#include "packaging/manuals/man_page.h"

namespace creel::manuals {
namespace {

QString roff(QString text) {
    text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
    return text.startsWith('.') ? "\\&" + text : text;
}

QString bold(const QString& text) {
    return "\\fB" + roff(text) + "\\fR";
}

QString italic(const QString& text) {
    return "\\fI" + roff(text) + "\\fR";
}

QString as_typed(const Entry& entry, const QString& names) {
    if (!names.startsWith('-')) {
        return italic(names);
    }
    return bold(names) + (entry.value.isEmpty() ? QString() : "\\ " + italic(entry.value));
}

QString synopsis(const Usage& usage, const QString& call) {
    auto line = bold(call) + (usage.commands.empty() ? QString() : ' ' + italic("COMMAND") + " ...");
    for (const auto* entries : {&usage.arguments, &usage.options}) {
        for (const auto& entry : *entries) {
            const auto typed = as_typed(entry, entry.names.constFirst());
            line += ' ' + (entry.required ? typed : '[' + typed + ']') + (entry.repeats ? "..." : "");
        }
    }
    return line;
}

QString item(const QString& term, const QString& help) {
    return ".TP\n" + term + '\n' + roff(help) + '\n';
}

QString items(const std::vector<Entry>& entries) {
    QString text;
    for (const auto& entry : entries) {
        text += item(as_typed(entry, entry.names.join(", ")), entry.help);
    }
    return text;
}

QString section(const char* title, const QString& text) {
    return text.trimmed().isEmpty() ? QString() : ".SH " + QString(title) + '\n' + text.trimmed() + '\n';
}

} // namespace

QString man_page(const Usage& usage, const QString& call, const QStringList& see_also) {
    const auto name = QString(call).replace(' ', '-');
    QString commands;
    for (const auto& command : usage.commands) {
        commands += item(bold(name + '-' + command.name) + "(1)", command.summary);
    }
    QStringList others;
    for (const auto& other : see_also) {
        if (other != name) {
            others += bold(other) + "(1)";
        }
    }
    return ".TH " + roff(name.toUpper()) +
           " 1 \"\" \"Creel " CREEL_VERSION "\" \"Creel Manual\"\n.nh\n.ad l\n" +
           section("NAME", roff(name) + " \\- " + roff(usage.summary)) +
           section("SYNOPSIS", synopsis(usage, call)) + section("COMMANDS", commands) +
           section("ARGUMENTS", items(usage.arguments)) + section("OPTIONS", items(usage.options)) +
           section("EXIT STATUS", roff(usage.exit_statuses.section(": ", 1))) +
           section("SEE ALSO", others.join(", "));
}

} // namespace creel::manuals
