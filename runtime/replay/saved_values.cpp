#include "runtime/replay/saved_values.h"

#include "content/model/schema/canonical.h"
#include "content/model/schema/decode.h"
#include "content/model/schema/encode.h"
#include "runtime/core/career/saved_fields.h"

#include <charconv>
#include <limits>
#include <utility>

namespace creel {
namespace {

template <class Type>
concept Group = std::same_as<Type, Career> || std::same_as<Type, Angler> || std::same_as<Type, Trophy> ||
                std::same_as<Type, JournalEntry>;

template <class Type>
concept Dictionary = requires { typename Type::mapped_type; };

template <class Type>
concept List = std::ranges::range<Type> && !Dictionary<Type> && !std::same_as<Type, std::string>;

template <class Type>
Value to_value(const Type& held) {
    if constexpr (Group<Type>) {
        Value::Object members;
        auto visited = held;
        visit_saved(visited, [&members](const char* key, const auto& member, const char* /*kind*/) {
            // A cast at no particular time is written as it always was.
            if (auto value = to_value(member); !value.is_null()) {
                members.push_back({key, std::move(value)});
            }
        });
        return members;
    } else if constexpr (std::same_as<Type, When>) {
        auto when = held;
        return held == When() ? Value() : canonical(encode(When::table(), Slot::of(when)), When::table());
    } else if constexpr (Dictionary<Type>) {
        Value::Object members;
        for (const auto& [id, item] : held) {
            members.push_back({id, to_value(item)});
        }
        return members;
    } else if constexpr (List<Type>) {
        Value::List items;
        for (const auto& item : held) {
            items.push_back(to_value(item));
        }
        return items;
    } else {
        return Value(held);
    }
}

/// Stops at the first value that is missing, of the wrong type or out of range.
class Reader {
public:
    const std::optional<Path>& fault() const { return fault_; }

    template <class Type>
    void read(const Value* value, Type& held, const Path& path) {
        if (!fault_ && (value == nullptr || !take(*value, held, path)) && !fault_) {
            fault_ = path;
        }
    }

    void read(const Value* value, When& when, const Path& path) {
        if (!fault_ && value != nullptr &&
            (value->object() == nullptr || !decode(*value, When::table(), Slot::of(when)).empty())) {
            fault_ = path;
        }
    }

private:
    static bool take(const Value& value, bool& flag, const Path& /*path*/) {
        flag = value == Value(true);
        return value.flag() != nullptr;
    }

    static bool take(const Value& value, std::string& text, const Path& /*path*/) {
        text = value.text() != nullptr ? *value.text() : text;
        return value.text() != nullptr;
    }

    static bool take(const Value& value, Decimal& number, const Path& /*path*/) {
        number = value.decimal().value_or(Decimal{-1});
        return number >= 0_dec;
    }

    /// Half of a signed type's range is left for play to add to.
    template <std::integral Whole>
    static bool take(const Value& value, Whole& number, const Path& /*path*/) {
        constexpr auto most = std::numeric_limits<Whole>::max() / (std::is_signed_v<Whole> ? 2 : 1);
        const auto whole = whole_number(value).value_or(-1);
        number = static_cast<Whole>(whole);
        return whole >= 0 && std::cmp_less_equal(whole, most);
    }

    template <Group Type>
    bool take(const Value& value, Type& group, const Path& path) {
        visit_saved(group, [&](const char* key, auto& member, const char* /*kind*/) {
            read(value.find(key), member, path / key);
        });
        return true;
    }

    template <Dictionary Type>
    bool take(const Value& value, Type& items, const Path& path) {
        for (std::size_t index = 0; value.object() != nullptr && index < value.object()->size(); ++index) {
            const auto& [id, item] = (*value.object())[index];
            read(&item, items[id], path / id);
        }
        return value.object() != nullptr;
    }

    template <List Type>
    bool take(const Value& value, Type& items, const Path& path) {
        for (std::size_t index = 0; value.list() != nullptr && index < value.list()->size(); ++index) {
            typename Type::value_type item;
            read(&(*value.list())[index], item, path / index);
            items.insert(items.end(), std::move(item));
        }
        return value.list() != nullptr;
    }

    std::optional<Path> fault_;
};

template <class Type>
tl::expected<Type, Path> read_whole(const Value& fields) {
    Reader reader;
    Type held;
    reader.read(&fields, held, {});
    if (const auto& place = reader.fault()) {
        return tl::unexpected(*place);
    }
    return held;
}

template <class Type>
Value without_defaults(const Type& held) {
    const auto defaults = to_value(Type());
    auto fields = to_value(held);
    std::erase_if(*fields.object(), [&defaults](const Value::Member& member) {
        const auto* usual = defaults.find(member.key);
        return usual != nullptr && member.value == *usual;
    });
    return fields;
}

template <class Type>
tl::expected<Type, Path> read_sparse(const Value& given) {
    if (given.object() == nullptr) {
        return tl::unexpected(Path());
    }
    auto fields = to_value(Type());
    for (const auto& [key, value] : *given.object()) {
        if (fields.find(key) == nullptr && !(std::same_as<Type, Angler> && key == "when")) {
            return tl::unexpected(Path() / key);
        }
        fields[key] = value;
    }
    return read_whole<Type>(fields);
}

} // namespace

std::optional<std::int64_t> whole_number(const Value& value) {
    if (const auto number = value.decimal()) {
        return number->thousandths % Decimal::one == 0 ? std::optional(number->thousandths / Decimal::one)
                                                       : std::nullopt;
    }
    // Too large for a Decimal.
    const std::string_view digits = value.number() != nullptr ? value.number()->digits : std::string_view();
    const auto* last = std::to_address(digits.end());
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, whole);
    const std::string_view rest(end, last);
    return error == std::errc() && rest.find_first_not_of(".0") == std::string_view::npos
               ? std::optional(whole)
               : std::nullopt;
}

Value saved_value(const Career& career) {
    return to_value(career);
}

Value sparse_value(const Career& career) {
    return without_defaults(career);
}

Value sparse_value(const Angler& angler) {
    return without_defaults(angler);
}

tl::expected<Career, Path> read_career(const Value& fields) {
    return read_whole<Career>(fields);
}

tl::expected<Career, Path> read_sparse_career(const Value& fields) {
    return read_sparse<Career>(fields);
}

tl::expected<Angler, Path> read_sparse_angler(const Value& fields) {
    return read_sparse<Angler>(fields);
}

} // namespace creel
