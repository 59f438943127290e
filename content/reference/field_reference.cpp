#include "content/reference/field_reference.h"

#include "content/model/json/json_writer.h"
#include "content/model/kind.h"

#include <algorithm>
#include <vector>

namespace creel {
namespace {

constexpr auto introduction = R"(# Field reference

Every field of [a project's files](format.md), made from the field tables by `scripts/reference`. Ranges include both ends.
`creel show` prints records with their defaults filled in.

| Type | Written as |
| --- | --- |
| number | with at most three decimal places. A chance may have more |
| range | `[min, max]` |
| cell | `[x, y]`, from the top left |
| colour | `"#rrggbb"` |
| dice | `"4d12+9"`, with up to 100 dice of up to 1,000 sides; or a fixed figure |
| scaled number | a number, or [one that grows with level and luck](lake.md#effects-that-scale) |
| id | the name of a record's file, without `.json` |
| overrides | only the fields that differ from those inherited. One that is set is saved, even at its default |
)";

constexpr auto common_heading = "Every record";

/// A heading of the page, with the table under it.
struct Chapter {
    /// A kind's key, a shared group's, or the keys that lead from one of those to a group.
    std::string heading;
    const Table* table = nullptr;
    /// Null for a group.
    const Kind* kind = nullptr;
    /// The fields that hold a group, each with the table that it is in.
    std::vector<std::pair<const Table*, const Field*>> holders;
    /// Whether it is, or lies in, a group that several fields hold.
    bool is_shared = false;
};

void add_groups(std::vector<Chapter>& found, const Table& table) {
    for (const auto& field : table.fields) {
        if (!field.has_parts() || field.table().fields.empty()) {
            continue;
        }
        if (const auto known = std::ranges::find(found, &field.table(), &Chapter::table);
            known != found.end()) {
            known->holders.emplace_back(&table, &field);
        } else {
            found.push_back({.table = &field.table(), .holders = {{&table, &field}}});
            add_groups(found, field.table());
        }
    }
}

/// The group that it first lies in must have its heading already.
void name_group(Chapter& group, const std::vector<Chapter>& all) {
    const auto key_of = [](const auto& holder) { return holder.second->key; };
    const auto usual = key_of(std::ranges::max(group.holders, {}, [&](const auto& holder) {
        return std::ranges::count(group.holders, key_of(holder), key_of);
    }));
    const auto& outer = *std::ranges::find(all, group.holders.front().first, &Chapter::table);
    if (group.holders.size() > 1 &&
        std::ranges::all_of(group.holders,
                            [&outer](const auto& holder) { return holder.first == outer.table; }) &&
        outer.holders.size() == 1) {
        group.heading = outer.heading + " entries";
        return;
    }
    group.heading = (group.holders.size() > 1 ? "" : outer.heading + ' ') + std::string(usual);
    group.is_shared = group.holders.size() > 1 || outer.is_shared;
}

const std::vector<Chapter>& chapters() {
    static const auto all = [] {
        std::vector<Chapter> found;
        for (const auto* kind : all_kinds()) {
            found.push_back({.heading = std::string(kind->key), .table = &kind->table(), .kind = kind});
            add_groups(found, kind->table());
        }
        for (auto& chapter : found) {
            if (chapter.kind == nullptr) {
                name_group(chapter, found);
            }
        }
        std::ranges::stable_partition(found, [](const Chapter& chapter) { return !chapter.is_shared; });
        return found;
    }();
    return all;
}

const Chapter& chapter_of(const Table& table) {
    return *std::ranges::find(chapters(), &table, &Chapter::table);
}

/// Whether the field is one that every kind with a folder has, and so is listed once for all.
bool is_common(const Chapter& chapter, const Field& field) {
    return chapter.kind != nullptr && !chapter.kind->single &&
           std::ranges::all_of(all_kinds(), [&field](const Kind* kind) {
               return kind->single || kind->table().find(field.key) != nullptr;
           });
}

std::string anchor_of(std::string heading) {
    std::ranges::replace(heading, ' ', '-');
    std::ranges::transform(heading, heading.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return heading;
}

std::string code(std::string_view text) {
    return '`' + std::string(text) + '`';
}

std::string link_to(const std::string& heading) {
    return '[' + heading + "](#" + anchor_of(heading) + ')';
}

std::string id_of(std::string_view kind) {
    return "id in " + link_to(std::string(kind));
}

std::string choices_of(const Field& field) {
    std::string keys;
    for (const auto& choice : field.choices) {
        keys += choice.key.empty() ? "" : (keys.empty() ? "" : ", ") + code(choice.key);
    }
    return keys;
}

std::string item_type(const Field& field) {
    switch (field.shape) {
    case Shape::flag:
        return "true or false";
    case Shape::whole:
        return "whole number";
    case Shape::decimal:
        return "number";
    case Shape::range:
        return "range";
    case Shape::text:
        return field.style == TextStyle::id ? "id" : "text";
    case Shape::colour:
        return "colour";
    case Shape::choice:
        return choices_of(field);
    case Shape::reference:
        return id_of(field.refers_to);
    case Shape::group:
        return field.table().fields.empty() ? "[your own fields](own-game.md#tags-notes-and-custom-fields)"
                                            : link_to(chapter_of(field.table()).heading);
    case Shape::overrides:
        return "overrides of " + link_to(chapter_of(field.table()).heading);
    case Shape::cell:
        return "cell";
    case Shape::chance:
        return "chance";
    case Shape::dice:
        return "dice";
    case Shape::scaled:
        return "scaled number";
    case Shape::choice_or_reference: {
        auto text = choices_of(field);
        for (const auto& prefix : field.id_prefixes) {
            text +=
                ", or " + code(prefix.text) + " and an " + (prefix.kind.empty() ? "id" : id_of(prefix.kind));
        }
        return text;
    }
    case Shape::raw:
        break;
    }
    return "any JSON";
}

std::string type_of(const Field& field) {
    auto type = item_type(field);
    if (field.bounds != Range{}) {
        type += ", " + to_string(field.bounds.min) + " to " + to_string(field.bounds.max);
    }
    if (!field.unit.empty()) {
        type += std::string(" ") + field.unit.english;
    }
    if (field.is_dictionary) {
        return "for each " + (field.keys_refer_to.empty() ? "key" : id_of(field.keys_refer_to)) + ": " + type;
    }
    return field.is_list ? (field.takes_lone_item ? "one, or a list: " : "list: ") + type : type;
}

/// A value as a file has it, on one line.
std::string written(const Value& value) {
    if (const auto* items = value.list()) {
        std::string joined;
        for (const auto& item : *items) {
            joined += (joined.empty() ? "" : ", ") + written(item);
        }
        return '[' + joined + ']';
    }
    auto text = write_json(value);
    std::erase(text, '\n');
    return text;
}

std::string default_of(const Chapter& chapter, const Field& field) {
    const auto inherits = [](const auto& holder) { return holder.second->inherits != nullptr; };
    const auto* value = chapter.table->defaults.find(field.key);
    if (field.required) {
        return "**required**";
    }
    if (chapter.kind == nullptr && std::ranges::all_of(chapter.holders, inherits)) {
        return "inherited";
    }
    if (chapter.kind != nullptr && field.key == "name") {
        return "from the id";
    }
    if (value == nullptr || value->is_null() || value->object() != nullptr || *value == Value("") ||
        *value == Value(Value::List())) {
        return {};
    }
    return field.has_parts() ? std::to_string(value->list()->size()) + " rows" : code(written(*value));
}

std::string rows_of(const Chapter& chapter, bool common) {
    std::string rows = "| Key | Type | Default | Meaning |\n| --- | --- | --- | --- |\n";
    for (const auto& field : chapter.table->fields) {
        if (is_common(chapter, field) == common) {
            rows += "| " + code(field.key) + " | " + type_of(field) + " | " + default_of(chapter, field) +
                    " | *" + field.label.english + ".* " + field.help.english + " |\n";
        }
    }
    return rows;
}

/// Where the chapter's fields are written.
std::string whereabouts(const Chapter& chapter) {
    if (const auto* kind = chapter.kind) {
        return std::string(kind->many.english) + ", in " +
               code(RecordKey{kind, kind->single ? std::string(kind->key) : "ID"}.file()) + '.';
    }
    std::string holders;
    for (const auto& [table, field] : chapter.holders) {
        holders +=
            (holders.empty() ? "" : ", ") + code(field->key) + " in " + link_to(chapter_of(*table).heading);
    }
    return "The fields of " + holders + '.';
}

} // namespace

std::string field_reference() {
    const auto& any_kind = *std::ranges::find_if(
        chapters(), [](const Chapter& chapter) { return chapter.kind != nullptr && !chapter.kind->single; });
    auto page = std::string(introduction) + "\n## " + common_heading + "\n\n" + rows_of(any_kind, true);
    for (const auto& chapter : chapters()) {
        page += (chapter.heading.find(' ') != std::string::npos ? "\n### " : "\n## ") + chapter.heading +
                "\n\n" + whereabouts(chapter) + "\n\n" + rows_of(chapter, false);
    }
    return page;
}

std::string reference_anchor(const Field& field) {
    const auto namesake = [&field](const Chapter& candidate) { return candidate.table->find(field.key); };
    auto chapter = std::ranges::find(chapters(), &field, namesake);
    if (chapter == chapters().end()) {
        // A project's own table has copies of its kind's rows.
        chapter = std::ranges::find_if(chapters(), [&](const Chapter& candidate) {
            return candidate.kind != nullptr && namesake(candidate) != nullptr &&
                   namesake(candidate)->reach == field.reach;
        });
    }
    return chapter == chapters().end()
               ? std::string()
               : anchor_of(is_common(*chapter, field) ? common_heading : chapter->heading);
}

} // namespace creel
