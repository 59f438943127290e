#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kind.h"
#include "tests/fuzz/readers.h"

#include <array>
#include <random>

namespace creel::fuzz {
namespace {

constexpr std::array edge_numbers{"0",
                                  "1",
                                  "-1",
                                  "2",
                                  "3",
                                  "0.001",
                                  "0.5",
                                  "20",
                                  "100",
                                  "255",
                                  "256",
                                  "257",
                                  "1000",
                                  "10000",
                                  "40000",
                                  "65536",
                                  "1000000",
                                  "1000000000",
                                  "-1000000000",
                                  "1073741823",
                                  "2147483647",
                                  "-2147483648",
                                  "4294967295",
                                  "9000000000000",
                                  "4611686018427387903",
                                  "9223372036854775807",
                                  "1e308",
                                  "1e-9"};

class Mutator {
public:
    explicit Mutator(unsigned seed) : random_(seed) {}

    std::string in_text(std::string text) {
        const auto start = text.find_first_of("0123456789", below(text.size() + 1));
        if (start == std::string::npos) {
            return {};
        }
        return text.replace(start, text.find_first_not_of("0123456789", start) - start, any(edge_numbers));
    }

    std::string in_json(Value root) {
        gather(root);
        auto& value = *any(values_);
        if (below(4) == 0) {
            value = other_value();
        } else if (value.number() != nullptr) {
            value = Value::Number{any(edge_numbers)};
        } else if (const auto* text = value.text()) {
            value = in_text(*text);
        } else if (auto* items = value.list()) {
            change(*items, items->empty() ? other_value() : any(*items));
        } else if (auto* members = value.object()) {
            change(*members, new_member());
        } else {
            value = value != Value(true);
        }
        return write_json(root);
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <class Items>
    const Items::value_type& any(const Items& items) {
        return items[below(items.size())];
    }

    void gather(Value& value) {
        values_.push_back(&value);
        for (auto& item : value.list() != nullptr ? std::span(*value.list()) : std::span<Value>()) {
            gather(item);
        }
        for (auto& member :
             value.object() != nullptr ? std::span(*value.object()) : std::span<Value::Member>()) {
            gather(member.value);
        }
    }

    Value other_value() {
        const std::array<Value, 6> plain{
            Value(), true, "", Value::List(), Value::Object(), Value::Number{any(edge_numbers)}};
        return below(2) == 0 ? any(plain) : *any(values_);
    }

    /// A field from some kind's table, since most are left out of the seeds.
    Value::Member new_member() {
        const auto* table = &any(all_kinds())->table();
        const auto* field = &any(table->fields);
        while (field->has_parts() && !field->table().fields.empty() && below(2) == 0) {
            table = &field->table();
            field = &any(table->fields);
        }
        const auto* usual = table->defaults.find(field->key);
        return {std::string(field->key), usual != nullptr && below(2) == 0 ? *usual : other_value()};
    }

    template <class Entry>
    void change(std::vector<Entry>& entries, Entry added) {
        const auto at = entries.begin() + static_cast<std::ptrdiff_t>(below(entries.size() + 1));
        if (at != entries.end() && below(2) == 0) {
            entries.erase(at);
        } else {
            entries.insert(at, std::move(added));
        }
    }

    std::mt19937 random_;
    std::vector<Value*> values_;
};

} // namespace

std::string mutated(std::string_view text, unsigned seed) {
    // A record's first line names its file.
    const auto start = std::min(text.find('{'), text.size());
    auto document = read_json(text.substr(start));
    Mutator mutator(seed);
    return document ? std::string(text.substr(0, start)) + mutator.in_json(std::move(document->root))
                    : mutator.in_text(std::string(text));
}

} // namespace creel::fuzz
