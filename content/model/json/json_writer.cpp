#include "content/model/json/json_writer.h"

#include "content/model/json/comments.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace creel {
namespace {

void write_text(std::string& out, const std::string& text) {
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    if (std::ranges::all_of(text, is_plain)) {
        out.append("\"").append(text).append("\"");
    } else {
        // A file's name in a report need not be UTF-8.
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

void write_own_lines(std::string& out, const Comments::Texts& comments, std::size_t indent) {
    for (const auto& comment : comments) {
        out.append(indent, ' ').append(comment).append("\n");
    }
}

void end_line(std::string& out, const Comments::Texts& comments) {
    for (const auto& comment : comments) {
        out.append(" ").append(comment);
    }
    out += '\n';
}

const Comments& or_none(const Comments* comments) {
    static const Comments none;
    return comments != nullptr ? *comments : none;
}

void write(std::string& out, const Value& value, std::size_t indent, const Comments& comments);

void write(std::string& out, const Value::Member& member, std::size_t indent, const Comments& comments) {
    write_text(out, member.key);
    out += ": ";
    write(out, member.value, indent, comments);
}

Path::Step step_to(const Value& /*item*/, std::size_t index) {
    return index;
}

Path::Step step_to(const Value::Member& member, std::size_t /*index*/) {
    return member.key;
}

bool has_inner(const Comments& comments) {
    return !comments.within.empty() || !comments.opening.empty() || !comments.closing.empty();
}

template <class Entry>
void write_lines(std::string& out, const std::vector<Entry>& entries, std::string_view brackets,
                 std::size_t indent, const Comments& comments) {
    out += brackets.front();
    if (!entries.empty() || has_inner(comments)) {
        end_line(out, comments.opening);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const auto& own =
                or_none(comments.within.empty() ? nullptr : comments.at(step_to(entries[index], index)));
            write_own_lines(out, own.above, indent + 2);
            out.append(indent + 2, ' ');
            write(out, entries[index], indent + 2, own);
            out += index + 1 < entries.size() ? "," : "";
            end_line(out, own.beside);
        }
        write_own_lines(out, comments.closing, indent + 2);
        out.append(indent, ' ');
    }
    out += brackets.back();
}

void write_list(std::string& out, const Value::List& items, std::size_t indent, const Comments& comments) {
    if (items.size() == 2 && items[0].number() != nullptr && items[1].number() != nullptr &&
        !has_inner(comments)) {
        out.append("[")
            .append(items[0].number()->digits)
            .append(", ")
            .append(items[1].number()->digits)
            .append("]");
    } else {
        write_lines(out, items, "[]", indent, comments);
    }
}

void write(std::string& out, const Value& value, std::size_t indent, const Comments& comments) {
    if (const auto* flag = value.flag()) {
        out += *flag ? "true" : "false";
    } else if (const auto* number = value.number()) {
        out += number->digits;
    } else if (const auto* text = value.text()) {
        write_text(out, *text);
    } else if (const auto* items = value.list()) {
        write_list(out, *items, indent, comments);
    } else if (const auto* members = value.object()) {
        write_lines(out, *members, "{}", indent, comments);
    } else {
        out += "null";
    }
}

} // namespace

std::string write_json(const Value& value, const Comments* comments) {
    const auto& own = or_none(comments);
    std::string out;
    write_own_lines(out, own.above, 0);
    write(out, value, 0, own);
    end_line(out, own.beside);
    write_own_lines(out, own.below, 0);
    return out;
}

std::string with_lf(std::string text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at];
        }
    }
    text.resize(kept);
    return text;
}

} // namespace creel
