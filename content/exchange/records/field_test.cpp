#include "content/exchange/records/field_test.h"

#include "content/model/json/shown_value.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

using ValueTest = std::function<bool(const Value&)>;

void list_chains(const Table& table, FieldChain& chain, std::vector<FieldChain>& found) {
    for (const auto& field : table.fields) {
        chain.push_back(&field);
        found.push_back(chain);
        if (field.has_parts()) {
            list_chains(field.table(), chain, found);
        }
        chain.pop_back();
    }
}

std::vector<FieldChain> chains_of(const Table& table) {
    std::vector<FieldChain> found;
    FieldChain chain;
    list_chains(table, chain, found);
    return found;
}

bool any_item(const Field& field, const Value& value, const ValueTest& test) {
    if (field.is_dictionary && value.object() != nullptr) {
        return std::ranges::any_of(*value.object(), [&test](const Value::Member& entry) {
            return test(entry.key) || test(entry.value);
        });
    }
    return field.is_list && value.list() != nullptr ? std::ranges::any_of(*value.list(), test) : test(value);
}

/// What is not written has its default.
bool any_value(const Value& group, const Value* defaults, std::span<const Field* const> chain,
               const ValueTest& test) {
    const auto& field = *chain.front();
    const auto* usual = defaults != nullptr ? defaults->find(field.key) : nullptr;
    const auto* written = group.find(field.key);
    const auto* value = written != nullptr ? written : usual;
    if (value == nullptr || value->is_null() || chain.size() == 1) {
        return value != nullptr && any_item(field, *value, test);
    }
    return any_item(field, *value, [&](const Value& item) {
        return any_value(item, field.is_list || field.is_optional ? &field.table().defaults : usual,
                         chain.subspan(1), test);
    });
}

std::optional<double> number_of(const Value& value) {
    const auto* base = value.find("base");
    const auto* number = (base != nullptr ? *base : value).number();
    return number != nullptr ? std::optional(QByteArray::fromStdString(number->digits).toDouble())
                             : std::nullopt;
}

tl::expected<ValueTest, Message> number_test(const Field& field, const QString& comparison,
                                             const QString& text) {
    static const QRegularExpression thousands(R"(^-?[1-9]\d{0,2},\d{3}$)");
    if (text.contains(',') && (field.shape == Shape::whole || text.contains(thousands))) {
        return tl::unexpected(Message(
            phrase(
                "The comma in %1 could mean several things. Leave it out, write a decimal point, or part several values with |."),
            {in_quotes(text.toStdString())}));
    }
    bool is_number = false;
    const auto wanted = QString(text).replace(',', '.').toDouble(&is_number);
    if (!is_number || comparison == "~") {
        return tl::unexpected(
            Message(phrase("%1 is a number. Compare it with one, by =, !=, <, <=, > or >=."), {field.key}));
    }
    return [wanted, below = comparison.contains('<'), above = comparison.contains('>'),
            at = comparison.contains('=')](const Value& value) {
        // A range meets a comparison if any part of it does.
        const auto* ends = value.list() != nullptr && value.list()->size() == 2 ? value.list() : nullptr;
        const auto low = number_of(ends != nullptr ? ends->front() : value);
        const auto high = ends != nullptr ? number_of(ends->back()) : low;
        return low && high &&
               ((below && *low < wanted) || (above && *high > wanted) ||
                (at && *low <= wanted && wanted <= *high));
    };
}

bool is_named(const QString& text, std::string_view name) {
    return text.compare(QString::fromUtf8(QByteArrayView(name)), Qt::CaseInsensitive) == 0;
}

/// The id or the key that the text stands for.
tl::expected<QString, Message> key_named(const Snapshot& content, const Field& field, const QString& text) {
    std::vector<Message::Argument> keys;
    for (const auto& choice : field.choices) {
        if (is_named(text, choice.key) || is_named(text, choice.label.english)) {
            return QString::fromUtf8(QByteArrayView(choice.key));
        }
        if (!choice.key.empty()) {
            keys.emplace_back(choice.key);
        }
    }
    if (field.shape == Shape::choice) {
        return tl::unexpected(Message(phrase("%1 is never %2. Its choices are %3."),
                                      {field.key, in_quotes(text.toStdString()), listed(keys, 12)}));
    }
    if (const auto* kind = find_kind(field.refers_to);
        kind != nullptr && !content.find(*kind, text.toStdString())) {
        for (const auto& record : content.records(*kind)) {
            if (is_named(text, record->name())) {
                return QString::fromStdString(record->id());
            }
        }
    }
    return text;
}

tl::expected<ValueTest, Message> value_test(const Snapshot& content, const Field& field,
                                            const QString& comparison, const QString& text) {
    const bool is_ordering = comparison.contains('<') || comparison.contains('>');
    const bool is_numeric = field.bounds != Range{} || field.shape == Shape::chance;
    if (is_numeric && (!field.is_dictionary || is_ordering)) {
        return number_test(field, comparison, text);
    }
    if (is_ordering || field.has_parts()) {
        return tl::unexpected(
            Message(field.has_parts() ? phrase("%1 is a group. Name one of its fields, or ask for has:%1.")
                                      : phrase("%1 is no number. Compare it by =, != or ~."),
                    {field.key}));
    }
    if (field.shape == Shape::flag) {
        const bool is_yes = is_named(text, "true") || is_named(text, "yes");
        if (!is_yes && !is_named(text, "false") && !is_named(text, "no")) {
            return tl::unexpected(Message(phrase("%1 is either yes or no."), {field.key}));
        }
        return [is_yes](const Value& value) { return value == Value(is_yes); };
    }
    if (comparison == "~") {
        return [text](const Value& value) {
            return value.text() != nullptr &&
                   QString::fromStdString(*value.text()).contains(text, Qt::CaseInsensitive);
        };
    }
    return key_named(content, field, text).map([](const QString& key) -> ValueTest {
        return [key](const Value& value) { return value.text() != nullptr && is_named(key, *value.text()); };
    });
}

} // namespace

std::string path_text(const FieldChain& chain) {
    std::string text;
    for (const auto* field : chain) {
        text.append(text.empty() ? "" : ".").append(field->key);
    }
    return text;
}

std::vector<FieldChain> fields_named(const Table& table, const QString& name) {
    const auto wanted = name.toLower().toStdString();
    auto chains = chains_of(table);
    if (const auto whole = std::ranges::find(chains, wanted, path_text); whole != chains.end()) {
        return {*whole};
    }
    std::erase_if(chains,
                  [&wanted](const FieldChain& chain) { return !path_text(chain).ends_with('.' + wanted); });
    return chains;
}

std::vector<std::string> field_names(const Table& table) {
    std::vector<std::string> names;
    std::ranges::transform(chains_of(table), std::back_inserter(names), path_text);
    return names;
}

tl::expected<RecordTest, Message> field_test(const Snapshot& content, const FieldChain& chain,
                                             const QString& comparison, const QStringList& wanted) {
    std::vector<ValueTest> tests;
    for (const auto& text : wanted) {
        auto test = value_test(content, *chain.back(), comparison, text);
        if (!test) {
            return tl::unexpected(std::move(test.error()));
        }
        tests.push_back(std::move(*test));
    }
    const ValueTest any = [tests](const Value& value) {
        return std::ranges::any_of(tests, [&value](const ValueTest& test) { return test(value); });
    };
    if (path_text(chain) == "name") {
        return [any](const Record& record) { return any(record.name()); };
    }
    if (chain.front()->shape == Shape::overrides && !chain.front()->is_list) {
        return [any, chain, content](const Record& record) {
            return any_value(filled_in(content, record), nullptr, chain, any);
        };
    }
    return [any, chain](const Record& record) {
        return any_value(record.written(), &record.table().defaults, chain, any);
    };
}

} // namespace creel
