#include "content/model/json_writer.h"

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

void write(std::string& out, const Value& value, std::size_t indent);

void write(std::string& out, const Value::Member& member, std::size_t indent) {
    write_text(out, member.key);
    out += ": ";
    write(out, member.value, indent);
}

template <class Entry>
void write_lines(std::string& out, const std::vector<Entry>& entries, std::string_view brackets,
                 std::size_t indent) {
    out += brackets.front();
    for (const auto& entry : entries) {
        out.append(&entry == entries.data() ? "\n" : ",\n").append(indent + 2, ' ');
        write(out, entry, indent + 2);
    }
    if (!entries.empty()) {
        out.append("\n").append(indent, ' ');
    }
    out += brackets.back();
}

void write_list(std::string& out, const Value::List& items, std::size_t indent) {
    if (items.size() == 2 && items[0].number() != nullptr && items[1].number() != nullptr) {
        out.append("[")
            .append(items[0].number()->digits)
            .append(", ")
            .append(items[1].number()->digits)
            .append("]");
    } else {
        write_lines(out, items, "[]", indent);
    }
}

void write(std::string& out, const Value& value, std::size_t indent) {
    if (const auto* flag = value.flag()) {
        out += *flag ? "true" : "false";
    } else if (const auto* number = value.number()) {
        out += number->digits;
    } else if (const auto* text = value.text()) {
        write_text(out, *text);
    } else if (const auto* items = value.list()) {
        write_list(out, *items, indent);
    } else if (const auto* members = value.object()) {
        write_lines(out, *members, "{}", indent);
    } else {
        out += "null";
    }
}

} // namespace

std::string write_json(const Value& value) {
    std::string out;
    write(out, value, 0);
    out += '\n';
    return out;
}

} // namespace creel
