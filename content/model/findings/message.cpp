#include "content/model/findings/message.h"

namespace creel {

Message::Argument::Argument(Cell value) : text("[") {
    text.append(std::to_string(value.x)).append(", ").append(std::to_string(value.y)).append("]");
}

Message::Argument::Argument(const Message& value)
    : text(value.text()), nested(std::make_shared<Message>(value)) {}

std::string Message::text(const Translator& translate) const {
    const std::string pattern = translate && !pattern_.empty() ? translate(pattern_) : pattern_.english;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto position = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] != '%' || position >= arguments_.size()) {
            text += pattern[at];
            continue;
        }
        const auto& argument = arguments_[position];
        if (translate && argument.nested) {
            text += argument.nested->text(translate);
        } else {
            text += translate && !argument.label.empty() ? translate(argument.label) : argument.text;
        }
        ++at;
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
