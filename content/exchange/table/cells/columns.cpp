#include "content/exchange/table/cells/columns.h"

#include "content/exchange/table/cells/quantity.h"
#include "content/exchange/table/cells/record_names.h"
#include "content/exchange/table/cells/units.h"
#include "content/exchange/table/layout/heading_units.h"
#include "content/model/kinds/project.h"

#include <QRegularExpression>

#include <algorithm>
#include <mutex>

namespace creel {
namespace {

using Role = TableColumn::Role;

bool is_spread(const Field& field) {
    return field.has_parts() && !field.is_list && !field.is_dictionary;
}

QString heading_key(const QString& heading) {
    return folded_words(heading)
        .replace("color", "colour")
        .replace("center", "centre")
        .replace("minimum", "min")
        .replace("maximum", "max");
}

/// A kind's columns, and all that they may be called.
class Vocabulary {
public:
    Vocabulary(const Kind& kind, const Table& table) {
        add({.key = "id", .role = Role::id},
            {{"id", 0}, {"key", 3}, {"slug", 3}, {"identifier", 3}, {kind.one.english + QString("id"), 3}});
        add_fields(table, &table.defaults, {}, {});
        add({.key = "unknown_fields", .role = Role::unknown_fields}, {{"unknown_fields", 0}});
        const auto name =
            static_cast<std::size_t>(std::ranges::find_if(columns, &TableColumn::is_name) - columns.begin());
        for (const auto& alias :
             {QString(kind.one.english), from_utf8(kind.key), QString(kind.many.english), QString("title")}) {
            call(alias, name, 5);
        }
        call(kind.one.english + QString("name"), name, 4);
        call("display name", name, 4);
    }

    HeadingMatch find(const QString& heading) const {
        const auto found = called_.constFind(heading_key(heading));
        return found == called_.cend() || found->is_shared
                   ? HeadingMatch()
                   : HeadingMatch{&columns[found->column], {}, found->rank};
    }

    std::vector<TableColumn> columns;

private:
    using Names = std::vector<std::pair<QString, int>>;
    struct Meaning {
        std::size_t column = 0;
        int rank = 0;
        bool is_shared = false;
    };

    void call(const QString& name, std::size_t column, int rank) {
        const auto key = heading_key(name);
        if (const auto known = called_.find(key); known == called_.end() || rank < known->rank) {
            called_[key] = {column, rank};
        } else if (rank == known->rank && column != known->column) {
            known->is_shared = true;
        }
    }

    void add(TableColumn column, const Names& names) {
        for (const auto& [name, rank] : names) {
            call(name, columns.size(), rank);
        }
        const auto unit = column.field != nullptr ? ShownUnit::metric(column.field->unit) : ShownUnit();
        static const QRegularExpression file_unit("_(ft|ft_per_s|in|lb)$");
        column.metric_heading = unit.converts() ? from_utf8(column.key).remove(file_unit).toStdString() +
                                                      " (" + unit.name.english + ')'
                                                : column.key;
        columns.push_back(std::move(column));
    }

    void add_ends(const TableColumn& whole, const Names& names) {
        const bool is_range = whole.field->shape == Shape::range;
        for (const auto role : {Role::first, Role::second}) {
            const auto words = QString(role == Role::first ? (is_range ? "min from low start" : "x")
                                                           : (is_range ? "max to high end" : "y"))
                                   .split(' ');
            Names own;
            for (const auto& word : words) {
                for (const auto& [name, rank] : names) {
                    own.insert(own.end(), {{name + word, rank}, {word + name, rank + 1}});
                }
            }
            if (!is_range) {
                own.emplace_back(words.front(), 4);
            }
            auto end = whole;
            end.role = role;
            end.key += '.' + words.front().toStdString();
            add(std::move(end), own);
        }
    }

    void add_fields(const Table& table, const Value* defaults, const Path& within, const QString& labels) {
        for (const auto& field : table.fields) {
            const auto path = within / field.key;
            const auto* usual = defaults != nullptr ? defaults->find(field.key) : nullptr;
            if (is_spread(field)) {
                add_fields(field.table(),
                           field.is_optional || field.shape == Shape::overrides ? nullptr : usual, path,
                           labels + field.label.english);
                continue;
            }
            // The heading `id` is that of the record.
            const auto key = path.text() == "id" ? QString("game_id") : from_utf8(path.text());
            Names names{{key, 0},
                        {labels + field.label.english, 1},
                        {from_utf8(within.text()) + field.label.english, 1},
                        {from_utf8(field.key), 2},
                        {field.label.english, 3}};
            if (!field.unit.empty() && is_known_unit(key.section('_', -1))) {
                names.insert(names.end(),
                             {{key.section('_', 0, -2), 2}, {from_utf8(field.key).section('_', 0, -2), 3}});
            }
            const TableColumn column{.key = key.toStdString(), .path = path, .field = &field, .usual = usual};
            auto wider = names;
            for (const auto* word : {"band", "range"}) {
                wider.emplace_back(field.shape == Shape::range ? field.label.english + QString(word) : key,
                                   3);
            }
            add(column, wider);
            if ((field.shape == Shape::range || field.shape == Shape::cell) && !field.is_list &&
                !field.is_dictionary) {
                add_ends(column, names);
            }
        }
    }

    QHash<QString, Meaning> called_;
};

const Vocabulary& vocabulary_of(const Kind& kind, const Table& table) {
    static std::mutex mutex;
    static std::map<const Table*, Vocabulary> made;
    const std::lock_guard lock(mutex);
    return made.try_emplace(&table, kind, table).first->second;
}

void erase_known(const Table& table, Value& fields) {
    for (const auto& field : table.fields) {
        const auto* value = fields.find(field.key);
        if (value != nullptr && is_spread(field) && value->object() != nullptr) {
            erase_known(field.table(), fields[field.key]);
        }
        if (value != nullptr && (!is_spread(field) || *value == Value(Value::Object{}))) {
            fields.erase(field.key);
        }
    }
}

constexpr qsizetype longest_heading = 120;

/// `Weight`, or `Weight in kg`.
HeadingMatch match_less_unit(const Vocabulary& vocabulary, const QString& heading) {
    if (auto match = vocabulary.find(heading); match.column != nullptr) {
        return match;
    }
    const auto words = heading_words(heading);
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (!is_known_unit(words[index])) {
            continue;
        }
        const auto first = index > 0 && words[index - 1] == u"in" ? index - 1 : index;
        auto match = vocabulary.find((words.first(first) + words.sliced(index + 1)).join(' '));
        if (holds_numbers(match.column) && !heading_unit(heading, *match.column, false).isEmpty()) {
            return match;
        }
    }
    return {};
}

} // namespace

ProjectKind::ProjectKind(const Snapshot& content, const Kind& kind)
    : Kind(kind), fields(&content.table(kind)),
      is_metric(content.project()->as<Project>().units == Units::metric) {}

bool holds_numbers(const TableColumn* column) {
    return column != nullptr && column->field != nullptr && holds_numbers(*column->field);
}

std::span<const TableColumn> table_columns(const ProjectKind& kind) {
    return vocabulary_of(kind, *kind.fields).columns;
}

HeadingMatch match_heading(const ProjectKind& kind, const QString& heading) {
    if (heading.size() > longest_heading) {
        return {};
    }
    const auto& vocabulary = vocabulary_of(kind, *kind.fields);
    const auto text = tidied_text(heading).normalized(QString::NormalizationForm_KC);
    for (const auto& column :
         text.endsWith(')') ? std::span(vocabulary.columns) : std::span<const TableColumn>()) {
        if (column.metric_heading != column.key && from_utf8(column.metric_heading) == text) {
            return {&column, ShownUnit::metric(column.field->unit).name.english};
        }
    }
    if (auto whole = vocabulary.find(text); whole.column != nullptr) {
        // Folding drops the signs of `Weight spread (%)` and `Depth (")`.
        static const QRegularExpression sign(R"([%‰]|(?<=[(\[])["′]+(?=[)\]]))");
        whole.unit = holds_numbers(whole.column) ? sign.match(text).captured() : QString();
        return whole;
    }
    // In `Depth (min, m)`, not all that is in brackets is the unit.
    static const QRegularExpression end(R"([(\[](?:[^()\[\]]*[ ,;])?(min|max)(?:imum)?\b)",
                                        QRegularExpression::CaseInsensitiveOption);
    const auto bare = without_bracketed(text);
    const auto end_word = end.match(text).captured(1);
    auto match = end_word.isEmpty() ? HeadingMatch() : match_less_unit(vocabulary, bare + ' ' + end_word);
    match = match.column != nullptr ? match : match_less_unit(vocabulary, bare);
    match.unit = holds_numbers(match.column) ? heading_unit(text, *match.column, false) : QString();
    return match;
}

Phrase assumed_unit(const ProjectKind& kind, const TableColumn& column, const QString& heading) {
    const auto unit =
        kind.is_metric && holds_numbers(&column) ? ShownUnit::metric(column.field->unit) : ShownUnit();
    // The key of such a field names its unit.
    return unit.converts() && !folded_words(heading).contains(folded_words(from_utf8(column.field->key))) &&
                   heading_unit(heading, column, true).isEmpty()
               ? unit.name
               : Phrase();
}

bool names_any_column(std::string_view heading) {
    const auto text = without_bracketed(from_utf8(heading.substr(0, longest_heading)));
    return std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); }) &&
           std::ranges::any_of(all_kinds(), [&text](const Kind* kind) {
               return vocabulary_of(*kind, kind->table()).find(text).column != nullptr;
           });
}

bool is_export_header(const ProjectKind& kind, const QStringList& headings) {
    QStringList keys;
    QHash<QString, QString> keys_of_metric;
    qsizetype lasting = 0;
    for (const auto& column : table_columns(kind)) {
        if (!column.is_end()) {
            keys << from_utf8(column.key);
            keys_of_metric[from_utf8(column.metric_heading)] = keys.back();
            const auto* top = column.field != nullptr
                                  ? kind.fields->find(std::get<std::string>(column.path.steps().front()))
                                  : nullptr;
            lasting += top != nullptr && (top->was_unknown || top->rules_version > 1) ? 0 : 1;
        }
    }
    qsizetype next = 0;
    for (const auto& heading : headings) {
        next = heading.endsWith(from_utf8(continued_mark))
                   ? next
                   : keys.indexOf(keys_of_metric.value(heading, heading), next) + 1;
        if (next == 0) {
            return false;
        }
    }
    // The last key is that of the unknown fields, which few exports have.
    return headings.startsWith(keys.front()) && headings.contains(keys[keys.size() - 2]) &&
           headings.size() * 4 >= (lasting - 1) * 3;
}

Value unknown_fields_of(const Table& table, Value fields) {
    erase_known(table, fields);
    fields.erase(Record::schema_key);
    return fields;
}

} // namespace creel
