#include "content/model/findings/message.h"

#include <algorithm>

namespace creel {
namespace {

/// Where `(one|many)` stands in a pattern.
struct NounForms {
    std::size_t open = std::string_view::npos;
    std::size_t bar = 0;
    std::size_t close = 0;

    static NounForms next_in(std::string_view pattern, std::size_t from) {
        for (auto bar = pattern.find('|', from); bar != std::string_view::npos;
             bar = pattern.find('|', bar + 1)) {
            const auto open = pattern.find_last_of("()", bar);
            const auto close = pattern.find_first_of("()", bar);
            if (close != std::string_view::npos && open != std::string_view::npos && open >= from &&
                pattern[open] == '(') {
                return {open, bar, close};
            }
        }
        return {};
    }
};

/// Plural rules look at no more than a number's last digits. What is no whole number counts as many.
int count_in_text(std::string_view number) {
    constexpr int many = 1000;
    int count = 0;
    for (const auto digit : number.substr(number.starts_with('-') ? 1 : 0)) {
        count = digit < '0' || digit > '9' ? many : (count * 10) + (digit - '0');
        count = count < many ? count : many + (count % many);
    }
    return count;
}

} // namespace

Message::Argument::Argument(Cell value) : text("[") {
    text.append(std::to_string(value.x)).append(", ").append(std::to_string(value.y)).append("]");
}

Message::Argument::Argument(const Message& value)
    : text(value.text()), nested(std::make_shared<Message>(value)) {}

int Message::count() const {
    const std::string_view pattern = pattern_.english;
    const auto forms = NounForms::next_in(pattern, 0);
    const auto mark = forms.open != std::string_view::npos ? pattern.rfind('%', forms.open) : forms.open;
    const auto position =
        mark != std::string_view::npos ? static_cast<std::size_t>(pattern[mark + 1] - '1') : mark;
    return position < arguments_.size() ? count_in_text(arguments_[position].text) : -1;
}

std::string Message::text(const Translator& translate, std::string_view decimal_mark) const {
    const auto counted = count();
    const std::string pattern =
        translate && !pattern_.empty() ? translate({pattern_.english, counted}) : pattern_.english;
    auto forms = counted >= 0 ? NounForms::next_in(pattern, 0) : NounForms();
    std::string text;
    for (std::size_t at = 0, last = 0; at < pattern.size(); ++at) {
        const auto position = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (at == forms.open) {
            const bool is_one = count_in_text(arguments_[last].text) == 1;
            text += is_one ? pattern.substr(at + 1, forms.bar - at - 1)
                           : pattern.substr(forms.bar + 1, forms.close - forms.bar - 1);
            at = forms.close;
            forms = NounForms::next_in(pattern, at);
        } else if (pattern[at] != '%' || position >= arguments_.size()) {
            text += pattern[at];
        } else {
            text += arguments_[last = position].shown(translate, decimal_mark);
            ++at;
        }
    }
    return text;
}

std::string Message::Argument::shown(const Translator& translate, std::string_view decimal_mark) const {
    if (translate && nested) {
        return nested->text(translate, decimal_mark);
    }
    if (translate && !label.empty()) {
        return translate(label);
    }
    return is_numeral ? with_decimal_mark(text, decimal_mark) : text;
}

std::string with_decimal_mark(std::string_view numeral, std::string_view mark) {
    std::string text;
    for (const auto letter : numeral) {
        text += letter == '.' ? mark : std::string_view(&letter, 1);
    }
    return text;
}

Message listed(const std::vector<Message::Argument>& items, std::size_t most) {
    Message list;
    for (std::size_t index = 0; index < std::min(most, items.size()); ++index) {
        const auto joint = index + 1 == items.size() ? phrase("%1 and %2") : phrase("%1, %2");
        list = index == 0 ? Message({"%1"}, {items[index]}) : Message(joint, {list, items[index]});
    }
    return items.size() > most ? Message(phrase("%1 and %2 more"), {list, items.size() - most}) : list;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 70;
    if (text.size() <= longest) {
        return std::string("\"").append(text).append("\"");
    }
    auto cut = longest;
    const auto continues_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    while (cut > 0 && continues_character(text[cut])) {
        --cut;
    }
    return std::string("\"").append(text.substr(0, cut)).append("…\"");
}

} // namespace creel
