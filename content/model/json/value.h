#pragma once

#include "content/model/values/cell.h"
#include "content/model/values/decimal.h"

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace creel {

/// A JSON value that loses nothing: numbers keep their digits and members their order.
class Value {
public:
    struct Number {
        std::string digits;
        bool operator==(const Number&) const = default;
    };
    struct Member;
    using List = std::vector<Value>;
    using Object = std::vector<Member>;

    Value();
    Value(bool flag);
    template <std::integral Whole>
    Value(Whole number) : Value(Number{std::to_string(number)}) {}
    /// For reports, such as a probability. Content uses Decimal.
    Value(double number);
    Value(Decimal number);
    Value(Range range);
    Value(Cell cell);
    Value(Number number);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List items);
    Value(Object members);

    // Out of line: inlined, these recursive members slow every file's build.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    bool is_null() const { return std::holds_alternative<std::monostate>(data_); }
    /// Each of these is null when the value is of another type.
    const bool* flag() const { return std::get_if<bool>(&data_); }
    const Number* number() const { return std::get_if<Number>(&data_); }
    const std::string* text() const { return std::get_if<std::string>(&data_); }
    const List* list() const { return std::get_if<List>(&data_); }
    List* list() { return std::get_if<List>(&data_); }
    const Object* object() const { return std::get_if<Object>(&data_); }
    Object* object() { return std::get_if<Object>(&data_); }

    /// The number, if this is one that a Decimal holds exactly.
    std::optional<Decimal> decimal() const;
    std::optional<Range> range() const;

    const Value* find(std::string_view key) const;
    /// Each of these gives a member, and nothing or the fallback if that is missing or of another type.
    std::string text_at(std::string_view key, std::string_view fallback = {}) const;
    std::span<const Value> items_at(std::string_view key) const;
    std::span<const Member> members_at(std::string_view key) const;
    /// The member, added if it is missing. A value that is no object becomes an empty one first.
    Value& operator[](std::string_view key);
    void erase(std::string_view key);

    /// The line of the value, or of its key, in the text that it was read from; otherwise 0.
    int line() const { return line_; }
    void set_line(int line) { line_ = line; }

    /// Ignores lines.
    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, Number, std::string, List, Object> data_;
    int line_ = 0;
};

struct Value::Member {
    std::string key;
    Value value;
    bool operator==(const Member&) const = default;
};

/// How many values `counts` accepts, among the root and all within it.
std::size_t count_values(const Value& root, bool (*counts)(const Value&) = [](const Value&) { return true; });

} // namespace creel
