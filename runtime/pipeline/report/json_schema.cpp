#include "runtime/pipeline/report/json_schema.h"

#include "content/model/kinds/switch.h"
#include "content/model/limits.h"
#include "content/model/values/dice.h"
#include "content/model/values/scaled.h"

#include <fmt/core.h>

namespace creel {
namespace {

Value any_of(Value::List schemas) {
    return Value::Object{{"anyOf", std::move(schemas)}};
}

Value of_type(const char* type) {
    return Value::Object{{"type", type}};
}

Value number_schema(const char* type, Range bounds) {
    return Value::Object{{"type", type}, {"minimum", bounds.min}, {"maximum", bounds.max}};
}

Value pair_schema(const char* type, Range bounds) {
    return Value::Object{
        {"type", "array"}, {"items", number_schema(type, bounds)}, {"minItems", 2}, {"maxItems", 2}};
}

Value matching(std::string pattern) {
    return Value::Object{{"type", "string"}, {"pattern", std::move(pattern)}};
}

Value closed_object(Value properties) {
    return Value::Object{
        {"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

/// Matches the numbers from 1 to `most`, which is 100 or a higher power of ten.
std::string digits_up_to(int most) {
    return fmt::format("0*([1-9][0-9]{{0,{}}}|{})", std::to_string(most).size() - 2, most);
}

Value dice_schema() {
    const auto bonus = fmt::format("(0+|{})", digits_up_to(Dice::most_bonus));
    return any_of({matching(fmt::format("^ *({0}|({1} *)?[dD] *{2}( *(\\+|-|−) *{0})?) *$", bonus,
                                        digits_up_to(Dice::most_count), digits_up_to(Dice::most_sides))),
                   number_schema("integer", {{}, Decimal::whole(Dice::most_bonus)})});
}

Value scaled_schema(const Field& field) {
    Value parts;
    for (const auto& [key, part] : scaled_parts) {
        parts[key] = number_schema("number", part == &Scaled::base ? field.bounds : Scaled::rate_bounds);
    }
    return any_of({number_schema("integer", field.bounds), closed_object(parts)});
}

Value choice_schema(const Field& field) {
    Value::List keys;
    for (const auto& choice : field.choices) {
        keys.emplace_back(choice.key);
    }
    return Value::Object{{"enum", std::move(keys)}};
}

/// A group with nothing but defaults counts as none, and so needs none of its required fields.
Value absent_group_schema(const Table& table) {
    Value properties = Value::Object{};
    for (const auto& field : table.fields) {
        if (!field.required) {
            properties[field.key]["const"] = *table.defaults.find(field.key);
        }
    }
    return closed_object(properties);
}

std::string description_of(const Field& field) {
    std::string text = field.help.english;
    if (!field.unit.empty()) {
        text += fmt::format(" Unit: {}.", field.unit.english);
    }
    if (!field.refers_to.empty()) {
        text += fmt::format(" Refers to {} by id.", field.refers_to);
    }
    if (!field.keys_refer_to.empty()) {
        text += fmt::format(" Its keys are ids of {}.", field.keys_refer_to);
    }
    return text;
}

struct SchemaWriter {
    bool strict = false;
    /// Within overrides, a field that is left out is inherited, and so has no default.
    bool inherits = false;

    void add_fields(Value& schema, const Table& table) const {
        schema["type"] = "object";
        schema["properties"] = Value::Object{};
        Value::List required;
        for (const auto& field : table.fields) {
            auto& property = schema["properties"][field.key] = of_field(field);
            property["title"] = field.label.english;
            property["description"] = description_of(field);
            if (field.required) {
                required.emplace_back(field.key);
            } else if (!inherits && !field.has_parts()) {
                property["default"] = *table.defaults.find(field.key);
            }
        }
        if (!required.empty()) {
            schema["required"] = std::move(required);
        }
        if (strict) {
            schema["additionalProperties"] = false;
        }
    }

    Value of_field(const Field& field) const {
        auto one = of_item(field);
        if (field.is_list) {
            Value list = Value::Object{{"type", "array"}, {"items", one}};
            if (field.table == &Switch::table) {
                list["maxItems"] = limits::switches;
            }
            return field.takes_lone_item ? any_of({list, one}) : list;
        }
        if (field.is_dictionary) {
            return Value::Object{{"type", "object"}, {"additionalProperties", one}};
        }
        if (field.is_optional) {
            return field.has_parts() ? any_of({one, of_type("null"), absent_group_schema(field.table())})
                                     : any_of({one, of_type("null")});
        }
        return one;
    }

    Value of_item(const Field& field) const {
        Value schema = Value::Object{};
        switch (field.shape) {
        case Shape::flag:
            return of_type("boolean");
        case Shape::whole:
            return number_schema("integer", field.bounds);
        case Shape::decimal:
            return number_schema("number", field.bounds);
        case Shape::chance:
            return number_schema("number", {0_dec, 1_dec});
        case Shape::range:
            return pair_schema("number", field.bounds);
        case Shape::cell:
            return pair_schema("integer", field.bounds);
        case Shape::text:
        case Shape::reference:
            return field.style == TextStyle::id
                       ? matching(fmt::format("^[a-z0-9_]{{1,{}}}$", limits::id_length))
                       : of_type("string");
        case Shape::colour:
            return matching("^#[0-9a-fA-F]{6}$");
        case Shape::choice:
            return choice_schema(field);
        case Shape::choice_or_reference: {
            std::string prefixes;
            for (const auto& prefix : field.id_prefixes) {
                prefixes.append(prefixes.empty() ? "" : "|").append(prefix.text);
            }
            return any_of({choice_schema(field), matching(fmt::format("^({})", prefixes))});
        }
        case Shape::dice:
            return dice_schema();
        case Shape::scaled:
            return scaled_schema(field);
        case Shape::group:
        case Shape::overrides:
            SchemaWriter{strict, inherits || field.shape == Shape::overrides}.add_fields(schema,
                                                                                         field.table());
            break;
        case Shape::raw:
            break;
        }
        return schema;
    }
};

} // namespace

Value json_schema(const Kind& kind, const Table& table, bool strict) {
    const auto file = RecordKey{&kind, std::string(kind.single ? kind.key : "ID")}.file();
    Value schema = Value::Object{{"$schema", "http://json-schema.org/draft-07/schema#"},
                                 {"title", kind.one.english},
                                 {"description", fmt::format("{} in a Creel project or pack.", file)}};
    SchemaWriter{strict}.add_fields(schema, table);
    schema["properties"][Record::schema_key] =
        Value::Object{{"description", "Where a text editor finds this schema."}};
    return schema;
}

} // namespace creel
