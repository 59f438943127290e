#include "content/model/json/value.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel {

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(double number) : data_(Number{fmt::format("{}", number)}) {}
Value::Value(Decimal number) : data_(Number{to_string(number)}) {}
Value::Value(Range range) : data_(List{range.min, range.max}) {}
Value::Value(Cell cell) : data_(List{cell.x, cell.y}) {}
Value::Value(Number number) : data_(std::move(number)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Object members) : data_(std::move(members)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::optional<Decimal> Value::decimal() const {
    if (const auto* written = number()) {
        if (const auto parsed = parse_decimal(written->digits); parsed && parsed->exact) {
            return parsed->value;
        }
    }
    return std::nullopt;
}

std::optional<Range> Value::range() const {
    const auto* ends = list();
    if (ends == nullptr || ends->size() != 2) {
        return std::nullopt;
    }
    const auto min = ends->front().decimal();
    const auto max = ends->back().decimal();
    return min && max ? std::optional(Range{*min, *max}) : std::nullopt;
}

const Value* Value::find(std::string_view key) const {
    const auto* members = object();
    if (members == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? nullptr : &found->value;
}

std::string Value::text_at(std::string_view key, std::string_view fallback) const {
    const auto* member = find(key);
    return member != nullptr && member->text() != nullptr ? *member->text() : std::string(fallback);
}

std::span<const Value> Value::items_at(std::string_view key) const {
    const auto* member = find(key);
    return member != nullptr && member->list() != nullptr ? *member->list() : std::span<const Value>();
}

std::span<const Value::Member> Value::members_at(std::string_view key) const {
    const auto* member = find(key);
    return member != nullptr && member->object() != nullptr ? *member->object() : std::span<const Member>();
}

Value& Value::operator[](std::string_view key) {
    auto& members = object() != nullptr ? std::get<Object>(data_) : data_.emplace<Object>();
    const auto found = std::ranges::find(members, key, &Member::key);
    return found != members.end() ? found->value : members.emplace_back(Member{std::string(key), {}}).value;
}

void Value::erase(std::string_view key) {
    if (auto* members = object()) {
        std::erase_if(*members, [key](const Member& member) { return member.key == key; });
    }
}

bool Value::operator==(const Value& other) const {
    return data_ == other.data_;
}

std::size_t count_values(const Value& root, bool (*counts)(const Value&)) {
    std::size_t count = counts(root) ? 1 : 0;
    if (const auto* items = root.list()) {
        for (const auto& item : *items) {
            count += count_values(item, counts);
        }
    } else if (const auto* members = root.object()) {
        for (const auto& member : *members) {
            count += count_values(member.value, counts);
        }
    }
    return count;
}

} // namespace creel
