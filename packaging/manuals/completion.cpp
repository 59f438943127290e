#include "packaging/manuals/completion.h"

#include "content/model/kind.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel::manuals {
namespace {

bool takes_path(const Entry& option) {
    return option.value.contains(QRegularExpression("FILE|DIR|PACK"));
}

bool is_kind(const Entry& argument) {
    return argument.names.constFirst() == "KIND";
}

QString kind_keys() {
    QStringList keys;
    for (const auto* kind : all_kinds()) {
        keys += QString::fromStdString(std::string(kind->key));
    }
    return keys.join(' ');
}

/// All three shells read this alike.
QString shell_word(QString text) {
    return '\'' + text.replace('\'', "'\\''") + '\'';
}

QString bash_settings(const Usage& usage) {
    QStringList flags;
    QStringList valued;
    QStringList paths;
    for (const auto& option : usage.options) {
        flags += option.names;
        valued += option.value.isEmpty() ? QStringList() : option.names;
        paths += takes_path(option) ? option.names : QStringList();
    }
    QStringList commands;
    for (const auto& command : usage.commands) {
        commands += command.name;
    }
    auto text = QStringLiteral("flags='%1' valued=' %2 ' paths=' %3 '")
                    .arg(flags.join(' '), valued.join(' '), paths.join(' '));
    if (!commands.isEmpty()) {
        text += QStringLiteral(" listed_at=0 listed='%1'").arg(commands.join(' '));
    } else if (const auto kind = std::ranges::find_if(usage.arguments, is_kind);
               kind != usage.arguments.end()) {
        // The command's own name counts as a word.
        text += QStringLiteral(" listed_at=%1 listed='%2'")
                    .arg(kind - usage.arguments.begin() + 1)
                    .arg(kind_keys());
    }
    return text;
}

QString zsh_arguments(const Usage& usage) {
    QStringList words{"_arguments"};
    for (const auto& option : usage.options) {
        const auto help = QString(option.help).replace(QRegularExpression(R"([\]\[\\])"), " ");
        const auto value = QString(option.value).replace(':', "\\:");
        const auto takes =
            value.isEmpty() ? QString() : ':' + value + (takes_path(option) ? ":_files" : ": ");
        for (const auto& name : option.names) {
            words += shell_word((option.repeats ? "*" : "") + name + '[' + help + ']' + takes);
        }
    }
    for (const auto& argument : usage.arguments) {
        words += shell_word((argument.repeats ? "*:" : ":") + argument.names.constFirst() + ':' +
                            (is_kind(argument) ? '(' + kind_keys() + ')' : QStringLiteral("_files")));
    }
    return words.join(" \\\n        ");
}

QString fish_rules(const QString& start, const Usage& usage) {
    QString text;
    for (const auto& option : usage.options) {
        text += start;
        for (const auto& name : option.names) {
            text += name.startsWith("--") ? " -l " + name.mid(2) : " -s " + name.mid(1);
        }
        text += option.value.isEmpty() ? "" : takes_path(option) ? " -r -F" : " -x";
        text += " -d " + shell_word(option.help) + '\n';
    }
    if (std::ranges::any_of(usage.arguments, is_kind)) {
        text += start + " -a " + shell_word(kind_keys()) + '\n';
    }
    return text;
}

} // namespace

QString bash_completion(const Usage& program) {
    QString cases;
    for (const auto& command : program.commands) {
        cases += "    " + command.name + ") " + bash_settings(command) + " ;;\n";
    }
    return QString(R"(_%2() {
    local word=$2 previous=$3 flags valued paths listed listed_at=-1 position=0 index
    case ${COMP_WORDS[COMP_CWORD > 1 ? 1 : 0]} in
%3    *) %4 ;;
    esac
    for ((index = 1; index < COMP_CWORD; index++)); do
        [[ ${COMP_WORDS[index]} == -* || $valued == *" ${COMP_WORDS[index - 1]} "* ]] || ((++position))
    done
    COMPREPLY=()
    if [[ $valued == *" $previous "* ]]; then
        [[ $paths != *" $previous "* ]] || compopt -o default
    elif [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$word")
    elif ((position == listed_at)); then
        mapfile -t COMPREPLY < <(compgen -W "$listed" -- "$word")
    else
        compopt -o default
    fi
}
complete -F _%2 %1
)")
        .arg(program.name, QString(program.name).replace('-', '_'), cases, bash_settings(program));
}

QString zsh_completion(const Usage& program) {
    const auto heading = "#compdef " + program.name + "\n\n";
    if (program.commands.empty()) {
        return heading + zsh_arguments(program) + '\n';
    }
    QString commands;
    QString cases;
    for (const auto& command : program.commands) {
        commands += "        " + shell_word(command.name + ':' + command.summary) + '\n';
        cases += command.name + ")\n    " + zsh_arguments(command) + " ;;\n";
    }
    return heading + QString(R"(if ((CURRENT == 2)); then
    local -a creel_commands=(
%1    )
    _describe command creel_commands || %2
    return
fi
shift words
((CURRENT--))
case $words[1] in
%3esac
)")
                         .arg(commands, zsh_arguments(program), cases);
}

QString fish_completion(const Usage& program) {
    const auto start = "complete -c " + program.name;
    const auto at_first = program.commands.empty() ? start : start + " -n __fish_use_subcommand";
    auto text = fish_rules(at_first, program);
    for (const auto& command : program.commands) {
        text += at_first + " -f -a " + command.name + " -d " + shell_word(command.summary) + '\n';
        text += fish_rules(start + " -n '__fish_seen_subcommand_from " + command.name + '\'', command);
    }
    return text;
}

} // namespace creel::manuals
