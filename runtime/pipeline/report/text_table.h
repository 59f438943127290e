#pragma once

#include "content/model/findings/message.h"

#include <span>

namespace creel {

/// A titled table of plain text. Each format escapes it as it must.
struct TextTable {
    struct Entry {
        Message text;
        /// Another page, relative to this one. Only HTML shows it.
        std::string link;

        Entry(Message words, std::string target = {}) : text(std::move(words)), link(std::move(target)) {}
        Entry(const std::string& words, std::string target = {})
            : text({"%1"}, {words}), link(std::move(target)) {}
    };

    Message title;
    std::vector<Message> columns;
    std::vector<std::vector<Entry>> rows;
};

// A table without rows is left out.

std::string as_text(std::span<const TextTable> tables);
std::string as_markdown(std::span<const TextTable> tables);
std::string as_html(std::span<const TextTable> tables);

/// For HTML or XML, within an element or an attribute. Characters that XML forbids become spaces.
std::string escaped_markup(std::string_view text);

} // namespace creel
