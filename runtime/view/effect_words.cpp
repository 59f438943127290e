#include "runtime/view/effect_words.h"

#include "content/model/encode.h"
#include "content/model/read_leaf.h"
#include "runtime/view/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace creel {
namespace {

QString value_words(const Snapshot& content, const Field& field, const Value& value) {
    QStringList parts;
    if (const auto* items = value.list()) {
        for (const auto& item : *items) {
            parts << value_words(content, field, item);
        }
    } else if (const auto* entries = value.object(); entries != nullptr && !field.keys_refer_to.empty()) {
        for (const auto& [id, item] : *entries) {
            parts << name_of(content, *find_kind(field.keys_refer_to), id) + " ×" +
                         value_words(content, field, item);
        }
    } else if (entries != nullptr) {
        parts << scaled_words(*entries);
    } else if (value.text() != nullptr && field.shape == Shape::reference) {
        parts << name_of(content, *find_kind(field.refers_to), *value.text());
    } else if (const auto choice =
                   std::ranges::find(field.choices, value, [](const Choice& own) { return Value(own.key); });
               choice != field.choices.end()) {
        parts << translated(choice->label);
    } else {
        parts << to_qt(describe(value).text);
    }
    return parts.join(", ");
}

} // namespace

QString scaled_words(const Value::Object& parts) {
    QStringList terms;
    for (const auto& [key, figure] : parts) {
        const auto unit = key == "per_level"  ? QCoreApplication::translate("EffectWords", "level")
                          : key == "per_luck" ? QCoreApplication::translate("EffectWords", "luck")
                                              : to_qt(key);
        if (figure != Value(0)) {
            terms << to_qt(describe(figure).text).replace('.', QLocale().decimalPoint()) +
                         (key == "base" ? QString() : '/' + unit);
        }
    }
    return terms.isEmpty() ? "0" : terms.join(" + ");
}

QStringList effect_words(const Snapshot& content, Effects effects) {
    const auto& table = Effects::table();
    const auto values = encode(table, Slot::of(effects));
    QStringList words;
    for (const auto& field : table.fields) {
        if (const auto& value = *values.find(field.key); value != *table.defaults.find(field.key)) {
            words << translated(field.label) +
                         (field.shape == Shape::flag ? QString() : ": " + value_words(content, field, value));
        }
    }
    return words;
}

} // namespace creel
