#include "content/model/id.h"

#include "content/model/limits.h"

#include <algorithm>

namespace creel {
namespace {

bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_reserved_on_windows(std::string_view id) {
    const bool is_port =
        id.size() == 4 && (id.starts_with("com") || id.starts_with("lpt")) && is_digit(id.back());
    return is_port || id == "con" || id == "prn" || id == "aux" || id == "nul";
}

} // namespace

std::optional<Message> id_fault(std::string_view id) {
    const auto is_allowed = [](char letter) { return is_lower(letter) || is_digit(letter) || letter == '_'; };
    if (id.empty() || !std::ranges::all_of(id, is_allowed)) {
        return Message(phrase("%1 cannot be an id. Use only a to z, 0 to 9 and _."), {in_quotes(id)});
    }
    if (id.size() > limits::id_length) {
        return Message(phrase("%1 cannot be an id. Use at most %2 characters."),
                       {in_quotes(id), limits::id_length});
    }
    if (is_reserved_on_windows(id)) {
        return Message(phrase("%1 cannot be an id, since Windows reserves that file name. Choose another."),
                       {in_quotes(id)});
    }
    return std::nullopt;
}

std::string name_from_id(std::string_view id) {
    std::string name;
    for (const char letter : id) {
        const bool starts_word = name.empty() || name.back() == ' ';
        if (letter != '_') {
            name += starts_word && is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
        } else if (!starts_word) {
            name += ' ';
        }
    }
    name.erase(name.find_last_not_of(' ') + 1);
    return name.empty() ? std::string(id) : name;
}

std::string id_from_name(std::string_view name, std::string_view fallback) {
    std::string id;
    for (const char letter : name) {
        const char lower = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        if (is_lower(lower) || is_digit(lower)) {
            id += lower;
        } else if (letter != '\'' && !id.empty() && id.back() != '_') {
            id += '_';
        }
    }
    id.resize(std::min(id.size(), limits::id_length));
    id.erase(id.find_last_not_of('_') + 1);
    if (is_reserved_on_windows(id)) {
        id += '_';
    }
    return id.empty() ? std::string(fallback) : id;
}

} // namespace creel
