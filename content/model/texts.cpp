#include "content/model/texts.h"

#include "content/model/id.h"
#include "content/model/kinds/locale.h"
#include "content/model/kinds/project.h"

namespace creel {
namespace {

/// Players read the names of sizes and grades even where the project leaves those tables as they come.
Value with_default_tables(const Record& record) {
    auto fields = record.written();
    if (&record.kind() == &Project::kind()) {
        for (const auto* table : {"sizes", "grades"}) {
            if (const Path path{"rules", "dice", table}; value_at(fields, path) == nullptr) {
                set_value(fields, path, *value_at(Rules::table().defaults, {"dice", table}));
            }
        }
    }
    return fields;
}

class TextCollector {
public:
    explicit TextCollector(const Record& record) : record_(record) {}

    std::vector<ContentText> take() { return std::move(found_); }

    void add_group(const Value& group, const Table& table, const Path& path) {
        for (const auto& field : table.fields) {
            if (!field.for_players && !field.has_parts()) {
                continue;
            }
            const auto* value = group.find(field.key);
            if (field.key == "name" && (value == nullptr || *value == Value(""))) {
                add_one(made_name(group, path), field, path / field.key);
            } else if (value != nullptr && !field.is_list) {
                add_one(*value, field, path / field.key);
            } else if (const auto* items = value != nullptr ? value->list() : nullptr) {
                for (std::size_t index = 0; index < items->size(); ++index) {
                    add_one((*items)[index], field, path / field.key / index);
                }
            }
        }
    }

private:
    std::string made_name(const Value& group, const Path& path) const {
        const auto* id = group.find("id");
        if (path.empty()) {
            return name_from_id(record_.id());
        }
        return id != nullptr && id->text() != nullptr ? name_from_id(*id->text()) : std::string();
    }

    void add_one(const Value& value, const Field& field, const Path& path) {
        if (field.has_parts()) {
            add_group(value, field.table(), path);
        } else if (const auto* words = value.text(); words != nullptr && !words->empty()) {
            found_.push_back({TextKey{record_.key(), path.text()}.text(), path, &field, *words});
        }
    }

    const Record& record_;
    std::vector<ContentText> found_;
};

/// Null if the locale has nothing for the record.
RecordPtr translated_record(const Record& record, const Locale& locale) {
    const auto prefix = TextKey{record.key(), {}}.text();
    if (const auto first = locale.texts.lower_bound(prefix);
        first == locale.texts.end() || !first->first.starts_with(prefix) || record.is_broken()) {
        return nullptr;
    }
    auto fields = with_default_tables(record);
    for (const auto& text : texts_of(record)) {
        if (const auto found = locale.texts.find(text.key);
            found != locale.texts.end() && !found->second.empty()) {
            set_value(fields, text.path, found->second);
        }
    }
    return record.shown_as(fields);
}

} // namespace

std::vector<ContentText> texts_of(const Record& record) {
    if (record.is_broken() || record.kind().recorded || record.kind().translates) {
        return {};
    }
    TextCollector collector(record);
    if (record.kind().single) {
        collector.add_group(with_default_tables(record), record.table(), {});
    } else {
        collector.add_group(record.written(), record.table(), {});
    }
    return collector.take();
}

std::string as_locale_id(std::string_view language) {
    std::string id(language);
    for (auto& letter : id) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        letter = letter == '-' ? '_' : letter;
    }
    return id;
}

RecordPtr locale_for(const Snapshot& content, std::string_view language) {
    const auto own = as_locale_id(content.project()->as<Project>().language);
    for (auto id = as_locale_id(language); id != own; id.resize(id.rfind('_'))) {
        if (auto locale = content.find(Locale::kind(), id); locale || id.find('_') == std::string::npos) {
            return locale;
        }
    }
    return nullptr;
}

Snapshot in_locale(const Snapshot& content, const RecordPtr& locale) {
    Edit edit;
    for (const auto& record : content.all_records()) {
        if (auto shown = locale ? translated_record(*record, locale->as<Locale>()) : nullptr) {
            edit.changes.push_back({record, std::move(shown)});
        } else if (record->is_translated()) {
            edit.changes.push_back({record, record->shown_as(record->written())});
        }
    }
    return edit.empty() ? content : content.shown_with(edit);
}

} // namespace creel
