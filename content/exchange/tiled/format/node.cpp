#include "content/exchange/tiled/format/node.h"

#include "content/model/findings/finding_codes.h"

#include <charconv>
#include <cmath>

namespace creel::tiled {

void refuse(const FindingCode& code, const QString& file, int line, Message message) {
    throw Refusal{file_fault(code, file.toStdString(), std::move(message), line).value()};
}

Node Node::operator[](std::string_view key) const {
    static const Value missing;
    const auto* member = value_->find(key);
    return {member != nullptr ? *member : missing, *file_};
}

std::vector<Node> Node::list(std::string_view key) const {
    std::vector<Node> nodes;
    if (const auto* items = (*this)[key].value().list()) {
        for (const auto& item : *items) {
            nodes.emplace_back(item, *file_);
        }
    }
    return nodes;
}

std::string_view Node::text(std::string_view key) const {
    return spelling((*this)[key].value());
}

bool Node::flag(std::string_view key, bool otherwise) const {
    if (const auto* set = (*this)[key].value().flag()) {
        return *set;
    }
    const auto word = folded(text(key));
    return word.isEmpty() ? otherwise : word != u"0" && word != u"false";
}

double Node::number(std::string_view key, double otherwise) const {
    const auto parsed = has(key) ? parse_number(text(key)) : otherwise;
    if (!parsed) {
        (*this)[key].refuse({phrase("%1 is %2, but must be a number."), {key, in_quotes(text(key))}});
    }
    return *parsed;
}

int Node::whole(std::string_view key, int otherwise) const {
    // Two of these can be added.
    constexpr int most = 1'000'000'000;
    const auto read = number(key, otherwise);
    if (std::abs(read) > most) {
        (*this)[key].refuse(
            {phrase("%1 is %2, which is past the limit of %3."), {key, in_quotes(text(key)), most}},
            codes::limit);
    }
    if (read != std::floor(read)) {
        (*this)[key].refuse({phrase("%1 is %2, but must be a whole number."), {key, in_quotes(text(key))}});
    }
    return static_cast<int>(read);
}

void Node::refuse(Message message, const FindingCode& code) const {
    tiled::refuse(code, *file_, value_->line(), std::move(message));
}

Finding Node::warning(const FindingCode& code, Message message) const {
    return {.code = code,
            .severity = Severity::warning,
            .file = file_->toStdString(),
            .line = value_->line(),
            .message = std::move(message)};
}

std::string_view spelling(const Value& value) {
    if (const auto* number = value.number()) {
        return number->digits;
    }
    return value.text() != nullptr ? trimmed(*value.text()) : std::string_view();
}

std::string_view trimmed(std::string_view text) {
    const auto kept = QByteArrayView(text).trimmed();
    return {kept.data(), static_cast<std::size_t>(kept.size())};
}

std::optional<double> parse_number(std::string_view text) {
    double number = 0;
    const auto* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    return error == std::errc() && end == last && std::isfinite(number) ? std::optional(number)
                                                                        : std::nullopt;
}

QString folded(std::string_view name) {
    constexpr std::size_t longest = 1000;
    auto letters = QString::fromUtf8(QByteArrayView(name.substr(0, longest)))
                       .normalized(QString::NormalizationForm_C)
                       .toCaseFolded();
    for (auto& letter : letters) {
        letter = letter.isPunct() ? u' ' : letter;
    }
    return letters.simplified().replace(u' ', u'_');
}

} // namespace creel::tiled
