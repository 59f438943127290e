#pragma once

#include "content/model/findings/failure.h"

#include <QString>

#include <map>

namespace creel::cli {

enum class Status : std::uint8_t { success = 0, content_fault = 1, usage_or_io = 2 };

/// An argument (`PROJECT`), a flag (`--strict`) or, with a `value`, an option (`-o,--output` `FILE`).
struct Parameter {
    std::string_view names;
    std::string_view help;
    std::string_view value;
    bool required = false;
    /// An argument that takes one word or more, or an option that may be given again.
    bool repeats = false;
    /// The value of an option that is not given.
    std::string_view fallback;
    /// An argument that may be left out.
    bool is_optional = false;

    std::string full_help() const {
        return std::string(help) + (fallback.empty() ? "" : " (default: " + std::string(fallback) + ')');
    }
};

/// A program that has no commands. It takes `--help` and `--version` too.
struct Program {
    std::string_view name;
    std::string_view summary;
    std::vector<Parameter> parameters;
    std::string_view exit_statuses;
};

/// What was given, by each parameter's last name.
class Arguments {
public:
    void set(std::string name, std::string value) { values_[std::move(name)] = std::move(value); }
    bool has(const std::string& name) const { return values_.contains(name); }
    /// Empty if it was not given.
    std::string text(const std::string& name) const { return has(name) ? values_.at(name) : std::string(); }
    QString path(const std::string& name) const { return QString::fromStdString(text(name)); }

    void set_list(std::string name, std::vector<std::string> words) {
        lists_[std::move(name)] = std::move(words);
    }
    const std::vector<std::string>& list(const std::string& name) const {
        static const std::vector<std::string> none;
        return lists_.contains(name) ? lists_.at(name) : none;
    }

private:
    std::map<std::string, std::string> values_;
    std::map<std::string, std::vector<std::string>> lists_;
};

/// What a command has to say, in both forms; `--json` picks one.
struct Answer {
    Status status = Status::success;
    std::string text;
    Value json = Value::Object{};
    /// For standard error.
    std::string remarks;
};

struct Command {
    std::string_view name;
    std::string_view summary;
    /// Every command takes `--json` and `--help` too.
    std::vector<Parameter> parameters;
    Result<Answer> (*run)(const Arguments&) = nullptr;
};

inline constexpr Parameter project_or_pack{"PROJECT", "A project folder or a pack"};
inline constexpr Parameter project_folder{"PROJECT", "A project folder"};

inline constexpr Parameter bait_option{"--bait", "With this bait; otherwise a bare hook", "ID"};
inline constexpr Parameter gear_option{"--gear", "With this gear, and no other", "A,B"};
inline constexpr Parameter night_flag{"--night", "At night; otherwise by day"};
inline constexpr Parameter hour_option{"--hour",
                                       "At this hour, from 0 to 23; otherwise no fish's hours count", "H"};
inline constexpr Parameter season_option{"--season", "In this season; otherwise no fish's seasons count",
                                         "ID"};
inline constexpr Parameter weather_option{"--weather", "In this weather; otherwise no fish's weather counts",
                                          "ID"};
inline constexpr Parameter level_option{"--level", "For an angler of this level; otherwise 1", "N"};
inline constexpr Parameter bot_option{"--bot", "novice, average or expert; otherwise average", "BOT"};

inline constexpr Parameter force_flag{"--force", "Replace a file that is not an earlier output of this kind"};

inline Force force_asked(const Arguments& arguments) {
    return arguments.has("--force") ? Force::yes : Force::no;
}

inline constexpr Parameter json_flag{"--json", "Print the result, or the failure, as JSON"};

inline constexpr std::string_view program_summary = "Checks, exports and inspects Creel projects and packs.";
inline constexpr std::string_view exit_statuses =
    "Exit status: 0 success, 1 the content or the input is at fault, 2 wrong usage or a failed read or write.";

/// In the order of the help. The man pages and shell completion are made from these too.
std::vector<Command> all_commands();

// `commands.cpp` lists these.
Command career_command();
Command check_command();
Command copy_command();
Command diff_command();
Command docs_command();
Command export_command();
Command export_game_command();
Command export_map_command();
Command export_table_command();
Command export_web_command();
Command find_command();
Command fmt_command();
Command generate_command();
Command import_map_command();
Command import_table_command();
Command merge_command();
Command new_command();
Command odds_command();
Command rename_command();
Command replay_command();
Command schema_command();
Command show_command();
Command simulate_command();
Command solve_command();
Command sweep_command();
Command test_command();
Command tune_command();
Command verify_command();
Command walkthrough_command();

} // namespace creel::cli
