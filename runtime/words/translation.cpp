#include "runtime/words/translation.h"

#include <fmt/core.h>

#include <utility>

namespace creel {

std::string Translation::number(Decimal value) const {
    return with_decimal_mark(to_string(value), decimal_mark);
}

std::string Translation::fixed(double value, int places) const {
    return with_decimal_mark(fmt::format("{:.{}f}", value, places), decimal_mark);
}

std::string Translation::grouped(std::int64_t value) const {
    auto digits = std::to_string(value);
    const std::size_t sign = value < 0 ? 1 : 0;
    for (auto place = digits.size(); place > sign + 3;) {
        place -= 3;
        digits.insert(place, group_mark);
    }
    return digits;
}

std::string Translation::percent(double chance) const {
    if (chance > 0 && chance < 0.0001) {
        return '<' + fixed(0.01, 2) + '%';
    }
    if (chance < 1 && chance > 0.999) {
        return '>' + fixed(99.9, 1) + '%';
    }
    return fixed(100 * chance, chance > 0 && chance < 0.01 ? 2 : 1) + '%';
}

std::string Translation::in_context(const char* context, const Message& message) const {
    // The pattern is asked for first. The phrases among its arguments all have the context "creel".
    const auto look_up = [this, &context](Phrase english) {
        return lookup ? lookup(std::exchange(context, "creel"), english) : english.english;
    };
    return message.text(look_up, decimal_mark);
}

std::string joined(const Texts& texts, std::string_view between) {
    std::string whole;
    for (const auto& text : texts) {
        if (!text.empty()) {
            whole.append(whole.empty() ? std::string_view() : between).append(text);
        }
    }
    return whole;
}

std::string signed_text(int value) {
    return fmt::format("{:+}", value);
}

Message with_place(const Finding& finding) {
    return {{"%1: %2"},
            {finding.line > 0 ? fmt::format("{}:{}", finding.file, finding.line) : finding.file,
             finding.message}};
}

} // namespace creel
