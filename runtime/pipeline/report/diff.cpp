#include "runtime/pipeline/report/diff.h"

#include "content/model/edit/acting_edits.h"
#include "content/model/edit/switch_ids.h"
#include "content/model/former_ids.h"
#include "content/model/json/shown_value.h"
#include "content/model/kinds/switch.h"
#include "content/model/values/percent.h"
#include "content/pack/pack.h"
#include "runtime/pipeline/report/asset_changes.h"
#include "runtime/pipeline/report/leaves.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace creel {
namespace {

/// The two sides of a rename are one change.
std::vector<Change> paired(const Snapshot& before, const Snapshot& after) {
    const FormerIds renames(after);
    std::vector<Change> changes;
    std::set<RecordKey> successors;
    for (auto change : before.edit_towards(after).changes) {
        const auto heir = change.after
                              ? nullptr
                              : after.find(change.before->kind(),
                                           renames.current(change.before->kind(), change.before->id()));
        if (heir && !before.find(heir->key()) && successors.insert(heir->key()).second) {
            change.after = heir;
        }
        if (!change.before || !change.after || change.before->key() != change.after->key() ||
            change.before->is_broken() || change.after->is_broken() ||
            shipped_text(*change.before) != shipped_text(*change.after)) {
            changes.push_back(change);
        }
    }
    std::erase_if(changes, [&successors](const Change& change) {
        return !change.before && successors.contains(change.after->key());
    });
    return changes;
}

/// A field of a switch as it is written, or else its default. Null if the switch or the trigger is missing.
Value in_switch(const Value* own, const Path& path) {
    if (own == nullptr || value_at(*own, path) != nullptr) {
        return own != nullptr ? *value_at(*own, path) : Value();
    }
    const auto* group = path.parent().empty() ? nullptr : field_at(Switch::table(), path.parent());
    if (group != nullptr && (group->shape != Shape::group || value_at(*own, path.parent()) == nullptr)) {
        return {};
    }
    const auto* key = std::get_if<std::string>(&path.steps().back());
    const auto* usual =
        key != nullptr ? (group != nullptr ? group->table() : Switch::table()).defaults.find(*key) : nullptr;
    return usual != nullptr ? *usual : Value();
}

/// One record's switches.
struct SwitchList {
    const Value* written = nullptr;
    std::vector<std::string> ids;

    std::size_t position(const std::string& id) const {
        return static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    }
    const Value* find(const std::string& id) const {
        return position(id) < ids.size() ? &written->list()->at(position(id)) : nullptr;
    }
};

void add_switch(const Path& list, const std::string& id, const SwitchList& before, const SwitchList& after,
                std::vector<Diff::Changed>& fields) {
    std::set<std::string> seen{"id"};
    for (const auto* side : {&after, &before}) {
        const auto* own = side->find(id);
        for (const auto& leaf : own != nullptr ? leaves_of(*own, Switch::table()) : std::vector<Leaf>()) {
            auto path = list / side->position(id);
            for (const auto& step : leaf.path.steps()) {
                path = std::visit([&path](const auto& next) { return path / next; }, step);
            }
            Diff::Changed field{path, in_switch(before.find(id), leaf.path),
                                in_switch(after.find(id), leaf.path),
                                fmt::format("{}[{}].{}", list.text(), id, leaf.path.text())};
            if (seen.insert(leaf.path.text()).second && plain_text(field.before) != plain_text(field.after)) {
                fields.push_back(std::move(field));
            }
        }
    }
}

/// Pairs switches by id, so that removing one does not seem to change the next. False if they cannot be.
bool add_switches(const Change& change, const Path& list, std::vector<Diff::Changed>& fields) {
    const auto* field = field_at(change.after->table(), list);
    const auto* earlier = value_at(change.before->written(), list);
    const auto* later = value_at(change.after->written(), list);
    const auto earlier_ids = switch_ids(field, earlier);
    const auto later_ids = switch_ids(field, later);
    if (!earlier_ids || !later_ids) {
        return false;
    }
    const SwitchList before{earlier, *earlier_ids};
    const SwitchList after{later, *later_ids};
    if (before.ids != after.ids) {
        fields.push_back({list, Value::List(before.ids.begin(), before.ids.end()),
                          Value::List(after.ids.begin(), after.ids.end()), list.text()});
    }
    auto ids = after.ids;
    std::ranges::copy_if(before.ids, std::back_inserter(ids),
                         [&after](const std::string& id) { return after.find(id) == nullptr; });
    for (const auto& id : ids) {
        add_switch(list, id, before, after, fields);
    }
    return true;
}

std::vector<Diff::Changed> changed_fields(const Snapshot& before, const Snapshot& after,
                                          const Change& change) {
    std::vector<Diff::Changed> fields;
    std::set<std::string> seen{"former_ids", std::string(Record::schema_key)};
    const auto shown = [](const Snapshot& content, const Record& record, const Leaf& leaf) {
        const auto* written = value_at(record.written(), leaf.path);
        const auto& steps = leaf.path.steps();
        const bool is_in_a_list =
            std::ranges::any_of(steps, [](const Path::Step& step) { return step.index() == 1; });
        return written != nullptr                      ? *written
               : leaf.field == nullptr || is_in_a_list ? Value()
                                                       : unset_value(content, record, leaf.path);
    };
    const auto switches = switches_path(change.after->kind());
    const bool are_paired = add_switches(change, switches, fields);
    for (const auto& record : {change.after, change.before}) {
        for (const auto& leaf : leaves_of(record->written(), record->table())) {
            if (are_paired && leaf.path.starts_with(switches)) {
                continue;
            }
            Diff::Changed field{leaf.path, shown(before, *change.before, leaf),
                                shown(after, *change.after, leaf), leaf.path.text()};
            if (seen.insert(leaf.path.text()).second && field.before != field.after) {
                fields.push_back(std::move(field));
            }
        }
    }
    return fields;
}

std::vector<Diff::Column> columns_of(const std::vector<Diff::OfRecord>& records) {
    struct Sums {
        std::set<const Record*> records;
        double before = 0;
        double after = 0;
    };
    std::map<RecordKey, Sums> sums;
    for (const auto& [change, fields] : records) {
        for (const auto& [path, before, after, label] : fields) {
            auto& sum = sums[{&change.after->kind(), path.text().substr(0, path.text().find('['))}];
            sum.records.insert(change.after.get());
            const bool adds_up = path.text().find('[') == std::string::npos;
            sum.before += adds_up ? before.decimal().value_or(0_dec).to_double() : 0;
            sum.after += adds_up ? after.decimal().value_or(0_dec).to_double() : 0;
        }
    }
    std::vector<Diff::Column> columns;
    columns.reserve(sums.size());
    for (const auto& [key, sum] : sums) {
        columns.push_back({key.kind, key.id, static_cast<int>(sum.records.size()),
                           sum.before > 0 ? std::optional(sum.after / sum.before) : std::nullopt});
    }
    return columns;
}

const char* change_key(const Change& change) {
    if (!change.before || !change.after) {
        return change.after ? "added" : "removed";
    }
    return change.before->id() == change.after->id() ? "changed" : "renamed";
}

const Record& subject_of(const Change& change) {
    return change.after ? *change.after : *change.before;
}

TextTable records_table(const std::vector<Diff::OfRecord>& records) {
    TextTable table{phrase("By record"),
                    {phrase("Record"), phrase("Field"), phrase("Before"), phrase("After")}};
    for (const auto& [change, fields] : records) {
        const auto name = subject_of(change).key().text();
        if (!change.before || !change.after) {
            table.rows.push_back({name, Message(change.after ? phrase("(added)") : phrase("(removed)")),
                                  change.before ? change.before->name() : std::string(),
                                  change.after ? change.after->name() : std::string()});
        } else if (change.before->id() != change.after->id()) {
            table.rows.push_back(
                {name, Message(phrase("(renamed)")), change.before->id(), change.after->id()});
        }
        for (const auto& [path, before, after, label] : fields) {
            table.rows.push_back({name, label, plain_text(before), plain_text(after)});
        }
    }
    return table;
}

TextTable moved_table(Phrase title, const std::vector<Diff::Moved>& figures) {
    TextTable table{title, {phrase("Record"), phrase("Figure"), phrase("Before"), phrase("After")}};
    for (const auto& moved : figures) {
        const auto text = [&moved](std::optional<double> figure) {
            return !figure           ? std::string("–")
                   : moved.is_chance ? percent_text(*figure)
                                     : fmt::format("{:.2f}", *figure);
        };
        const auto after = moved.remark.text().empty()
                               ? Message({"%1"}, {text(moved.after)})
                               : Message({"%1 (%2)"}, {text(moved.after), moved.remark});
        table.rows.push_back({moved.record.text(), moved.label, text(moved.before), after});
    }
    return table;
}

Value or_null(std::optional<double> figure) {
    return figure ? Value(*figure) : Value();
}

Value moved_json(const std::vector<Diff::Moved>& figures) {
    Value::List list;
    for (const auto& moved : figures) {
        list.emplace_back(Value::Object{{"record", moved.record.text()},
                                        {"figure", moved.key},
                                        {"before", or_null(moved.before)},
                                        {"after", or_null(moved.after)},
                                        {"remark", moved.remark.text()}});
    }
    return list;
}

} // namespace

std::optional<Diff> Diff::of(const Snapshot& before, const Snapshot& after, Prover& prover,
                             const Progress& progress) {
    const auto from = before.without_drafts();
    const auto to = after.without_drafts();
    Diff diff;
    for (const auto& change : paired(from, to)) {
        diff.records.push_back({change, change.before && change.after ? changed_fields(from, to, change)
                                                                      : std::vector<Changed>()});
    }
    diff.columns = columns_of(diff.records);
    diff.assets = asset_changes(from, to);
    return diff.records.empty() || add_effects(diff, from, to, prover, progress)
               ? std::optional(std::move(diff))
               : std::nullopt;
}

std::vector<TextTable> Diff::tables() const {
    TextTable by_column{phrase("By column"),
                        {phrase("Kind"), phrase("Field"), phrase("Records"), phrase("In all")}};
    for (const auto& [kind, field, count, factor] : columns) {
        by_column.rows.push_back({std::string(kind->key), field, std::to_string(count),
                                  factor ? fmt::format("×{:.3g}", *factor) : std::string()});
    }
    return {moved_table(phrase("Targets"), targets),
            moved_table(phrase("Boss proofs"), proofs),
            moved_table(phrase("Odds"), odds),
            by_column,
            records_table(records),
            assets_table(assets)};
}

Value Diff::json() const {
    Value::List by_record;
    for (const auto& [change, fields] : records) {
        Value::List changed;
        for (const auto& [path, before, after, label] : fields) {
            changed.emplace_back(Value::Object{{"field", label}, {"before", before}, {"after", after}});
        }
        by_record.emplace_back(
            Value::Object{{"record", subject_of(change).key().text()},
                          {"change", change_key(change)},
                          {"was", change.before ? Value(change.before->key().text()) : Value()},
                          {"fields", std::move(changed)}});
    }
    Value::List by_column;
    for (const auto& [kind, field, count, factor] : columns) {
        by_column.emplace_back(Value::Object{
            {"kind", kind->key}, {"field", field}, {"records", count}, {"factor", or_null(factor)}});
    }
    return Value::Object{{"records", std::move(by_record)}, {"assets", assets_json(assets)},
                         {"columns", std::move(by_column)}, {"odds", moved_json(odds)},
                         {"proofs", moved_json(proofs)},    {"targets", moved_json(targets)}};
}

} // namespace creel
