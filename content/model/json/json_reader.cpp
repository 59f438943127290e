#include "content/model/json/json_reader.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>

namespace creel {
namespace {

using Json = nlohmann::json;

int line_of(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Where the parser stands. Its SAX events carry no position, so the input iterator keeps one.
struct Position {
    int line = 1;
    bool after_newline = false;
    /// Since the last text or number, as the parser holds all of those.
    std::size_t bytes_since_value = 0;

    bool is_past_limit() const { return bytes_since_value > limits::json_value_bytes; }
};

class CountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    CountingIterator(std::string_view::const_iterator at, Position& position)
        : at_(at), position_(&position) {}

    /// A NUL stops the parser, which keeps several copies of the value that it is in.
    reference operator*() const { return position_->is_past_limit() ? '\0' : *at_; }
    bool operator==(const CountingIterator& other) const { return at_ == other.at_; }
    CountingIterator& operator++() {
        // A newline belongs to the line that it ends: the parser reads one past a number.
        position_->line += position_->after_newline ? 1 : 0;
        position_->after_newline = *at_++ == '\n';
        ++position_->bytes_since_value;
        return *this;
    }

private:
    std::string_view::const_iterator at_;
    Position* position_;
};

Message explain_syntax(std::string_view text, std::size_t offset, std::string_view reason) {
    const auto has = [reason](std::string_view words) {
        return reason.find(words) != std::string_view::npos;
    };
    const auto before = text.substr(0, offset == 0 ? 0 : offset - 1);
    const auto line = text.substr(before.rfind('\n') + 1);
    if (line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>")) {
        return phrase("This line is a merge-conflict marker. Finish the merge, keeping one side.");
    }
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return phrase("The file is empty. A record is at least {}.");
    }
    if (has("ill-formed UTF-8")) {
        return phrase("This line is not UTF-8. Save the file again with the UTF-8 encoding.");
    }
    const auto last = before.find_last_not_of(" \t\r\n");
    if (last != std::string_view::npos && before[last] == ',' &&
        (has("unexpected '}'") || has("unexpected ']'"))) {
        return phrase("A comma stands before this closing bracket. Remove the comma.");
    }
    if (has("invalid literal")) {
        return phrase("This line has a word outside quotes. Only numbers, true and false go without them.");
    }
    if (has("unexpected end of input")) {
        return phrase("The file ends before every bracket is closed. It may have been cut short.");
    }
    if (const auto dash = reason.find(" - "); dash != std::string_view::npos) {
        reason.remove_prefix(dash + 3);
    } else {
        reason.remove_prefix(std::min(reason.find("] ") + 2, reason.size()));
    }
    return {
        phrase(
            "This is not valid JSON: %1. Check the quotes, commas and brackets here and on the line above."),
        {reason.substr(0, std::min<std::size_t>(reason.find("; last read"), 120))}};
}

class TreeBuilder final : public Json::json_sax_t {
public:
    /// Keeping only the latest item of each list and object finds a passed limit in little memory.
    enum class Keep : std::uint8_t { all, latest };

    TreeBuilder(std::string_view text, Keep keep, std::size_t most_values)
        : text_(text), keep_(keep), most_values_(most_values) {}

    tl::expected<Value, JsonError> build() {
        const bool parsed =
            Json::sax_parse(CountingIterator(text_.begin(), position_),
                            CountingIterator(text_.end(), position_), this, Json::input_format_t::json,
                            /*strict=*/true, /*ignore_comments=*/true);
        if (position_.is_past_limit()) {
            pass_limit({phrase("One value is longer than %1 MiB, which is the limit."),
                        {limits::json_value_bytes / limits::mebibyte}});
        }
        if (!parsed || error_.past_limit) {
            return tl::unexpected(std::move(error_));
        }
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(Json::number_integer_t number) override { return add(number); }
    bool number_unsigned(Json::number_unsigned_t number) override { return add(number); }
    bool number_float(Json::number_float_t /*rounded*/, const std::string& written) override {
        // The parser swaps the point for the locale's decimal mark.
        auto digits = written;
        if (const auto mark = digits.find_first_not_of("0123456789eE+-"); mark != std::string::npos) {
            digits[mark] = '.';
        }
        return add(Value::Number{std::move(digits)});
    }
    bool string(std::string& text) override { return add(text); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::Object{}); }
    bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }
    bool key(std::string& key) override {
        append(*open_.back()->object()).key = key;
        key_line_ = position_.line;
        position_.bytes_since_value = 0;
        return true;
    }
    bool end_object() override { return has_distinct_keys(*open_.back()->object()) && end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) override {
        error_ = {.line = position_.line, .message = explain_syntax(text_, offset, error.what())};
        return false;
    }

private:
    template <class Item>
    Item& append(std::vector<Item>& items) const {
        if (keep_ == Keep::latest) {
            items.clear();
        }
        return items.emplace_back();
    }

    Value& place(Value&& value) {
        if (value.text() != nullptr || value.number() != nullptr) {
            position_.bytes_since_value = 0;
        }
        value.set_line(position_.line);
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        if (auto* items = open_.back()->list()) {
            return append(*items) = std::move(value);
        }
        value.set_line(key_line_);
        return open_.back()->object()->back().value = std::move(value);
    }

    bool add(Value&& value) {
        place(std::move(value));
        return count_value();
    }

    bool count_value() {
        return ++values_ <= most_values_ ||
               pass_limit(
                   {phrase("The file holds more than %1 values, which is the limit."), {most_values_}});
    }

    bool pass_limit(Message message) {
        error_ = {.past_limit = true, .line = position_.line, .message = std::move(message)};
        return false;
    }

    bool open(Value container) {
        if (open_.size() == limits::nesting) {
            return pass_limit(
                {phrase("Brackets are nested more than %1 deep, which is the limit. Flatten them."),
                 {limits::nesting}});
        }
        open_.push_back(&place(std::move(container)));
        return count_value();
    }

    bool has_distinct_keys(const Value::Object& members) {
        constexpr std::size_t most_compared_in_pairs = 16;
        const auto is_first = [&members](const Value::Member& member) {
            return &*std::ranges::find(members, member.key, &Value::Member::key) == &member;
        };
        if (members.size() <= most_compared_in_pairs && std::ranges::all_of(members, is_first)) {
            return true;
        }
        sorted_.clear();
        for (const auto& member : members) {
            sorted_.emplace_back(member.key, member.value.line());
        }
        std::ranges::sort(sorted_);
        const auto twice = std::ranges::adjacent_find(sorted_, {}, &KeyAndLine::first);
        if (twice == sorted_.end()) {
            return true;
        }
        error_ = {.line = std::next(twice)->second,
                  .message = {phrase("The key %1 is repeated: it is also on line %2. Keep one of them."),
                              {in_quotes(twice->first), twice->second}}};
        return false;
    }

    using KeyAndLine = std::pair<std::string_view, int>;

    std::string_view text_;
    Keep keep_;
    std::size_t most_values_;
    Position position_;
    int key_line_ = 0;
    std::size_t values_ = 0;
    Value root_;
    std::vector<Value*> open_;
    std::vector<KeyAndLine> sorted_;
    JsonError error_;
};

} // namespace

tl::expected<JsonDocument, JsonError> read_json(std::string_view text, std::size_t most_values) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return tl::unexpected(
            JsonError{.message = phrase("The file is UTF-16. Save it again with the UTF-8 encoding.")});
    }
    // The parser would take a NUL byte for the end of the file.
    if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
        return tl::unexpected(JsonError{
            .line = line_of(text, nul),
            .message =
                phrase("This line holds a NUL byte, so the file is damaged or not UTF-8 text. Restore it.")});
    }
    if (text.size() > limits::record_bytes) {
        if (auto trial = TreeBuilder(text, TreeBuilder::Keep::latest, most_values).build();
            !trial && trial.error().past_limit) {
            return tl::unexpected(std::move(trial.error()));
        }
    }
    return TreeBuilder(text, TreeBuilder::Keep::all, most_values).build().map([](Value&& root) {
        return JsonDocument{.root = std::move(root)};
    });
}

} // namespace creel
