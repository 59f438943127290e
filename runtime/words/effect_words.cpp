#include "runtime/words/effect_words.h"

#include "content/model/name_of.h"
#include "content/model/schema/encode.h"
#include "content/model/schema/read_leaf.h"

#include <algorithm>

namespace creel {
namespace {

std::string value_words(const Translation& tr, const Snapshot& content, const Field& field,
                        const Value& value) {
    Texts parts;
    if (const auto* items = value.list()) {
        for (const auto& item : *items) {
            parts.push_back(value_words(tr, content, field, item));
        }
    } else if (const auto* entries = value.object(); entries != nullptr && !field.keys_refer_to.empty()) {
        for (const auto& [id, item] : *entries) {
            parts.push_back(name_of(content, *find_kind(field.keys_refer_to), id) + " ×" +
                            value_words(tr, content, field, item));
        }
    } else if (entries != nullptr) {
        parts.push_back(scaled_words(tr, *entries));
    } else if (value.text() != nullptr && field.shape == Shape::reference) {
        parts.push_back(name_of(content, *find_kind(field.refers_to), *value.text()));
    } else if (const auto choice =
                   std::ranges::find(field.choices, value, [](const Choice& own) { return Value(own.key); });
               choice != field.choices.end()) {
        parts.push_back(tr(choice->label));
    } else {
        parts.push_back(describe(value).text);
    }
    return joined(parts, ", ");
}

} // namespace

std::string scaled_words(const Translation& tr, const Value::Object& parts) {
    Texts terms;
    for (const auto& [key, figure] : parts) {
        const auto unit = key == "per_level" ? tr("level") : key == "per_luck" ? tr("luck") : key;
        if (figure != Value(0)) {
            terms.push_back(tr.number(figure.decimal().value_or(Decimal())) +
                            (key == "base" ? std::string() : '/' + unit));
        }
    }
    return terms.empty() ? "0" : joined(terms, " + ");
}

Texts effect_words(const Translation& tr, const Snapshot& content, Effects effects) {
    const auto& table = Effects::table();
    const auto values = encode(table, Slot::of(effects));
    Texts words;
    for (const auto& field : table.fields) {
        if (const auto& value = *values.find(field.key); value != *table.defaults.find(field.key)) {
            words.push_back(tr(field.label) + (field.shape == Shape::flag
                                                   ? std::string()
                                                   : ": " + value_words(tr, content, field, value)));
        }
    }
    return words;
}

} // namespace creel
