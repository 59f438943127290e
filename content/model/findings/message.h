#pragma once

#include "content/model/values/cell.h"
#include "content/model/values/decimal.h"

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace creel {

/// English text that the editor and the player translate, in the context "creel".
struct Phrase {
    /// A count's noun is written in both forms, after its number: `%1 (beat|beats)`.
    const char* english = "";
    /// That count, once a message has filled it in. A translation then picks its own form.
    int count = -1;
    constexpr bool empty() const { return *english == '\0'; }
};

/// Marks a literal for `scripts/translations`, in layers that have no Qt.
constexpr Phrase phrase(const char* english) {
    return {english};
}

/// A number as text, with a decimal point that a translation may change.
struct Numeral : std::string {};

using Translator = std::function<std::string(Phrase)>;

/// A phrase with the values for its `%1` to `%9`, kept apart so that it can be translated later.
class Message {
public:
    struct Argument {
        Argument(std::string value) : text(std::move(value)) {}
        Argument(std::string_view value) : text(value) {}
        Argument(const char* value) : text(value) {}
        Argument(Decimal value) : text(to_string(value)), is_numeral(true) {}
        Argument(const Numeral& value) : text(value), is_numeral(true) {}
        Argument(Cell value);
        template <std::integral Whole>
        Argument(Whole value) : text(std::to_string(value)) {}
        Argument(Phrase value) : text(value.english), label(value) {}
        Argument(const Message& value);
        /// A field is called by its key on the command line, and by its label in a window.
        Argument(std::string_view key, Phrase field_label) : text(key), label(field_label) {}

        std::string shown(const Translator& translate, std::string_view decimal_mark) const;

        std::string text;
        Phrase label;
        std::shared_ptr<const Message> nested;
        bool is_numeral = false;
    };

    Message() = default;
    Message(Phrase pattern, std::vector<Argument> arguments = {})
        : pattern_(pattern), arguments_(std::move(arguments)) {}

    std::string text(const Translator& translate = {}, std::string_view decimal_mark = ".") const;

private:
    /// What the first noun in two forms counts, or −1.
    int count() const;

    Phrase pattern_;
    std::vector<Argument> arguments_;
};

std::string with_decimal_mark(std::string_view numeral, std::string_view mark);

/// `A, B, C and 2 more`, of at most `most` items.
Message listed(const std::vector<Message::Argument>& items, std::size_t most = 5);

/// A user's text in quotes, cut to a length that suits a message.
std::string in_quotes(std::string_view text);

} // namespace creel
