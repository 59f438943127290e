#include "content/check/record_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

class TableCheck {
public:
    TableCheck(const RecordPtr& record, Report& report) : record_(record), report_(report) {}

    void check_entries() {
        const auto& entries = record_->as<BaitTable>().entries;
        if (!was_read({"entries"})) {
            return;
        }
        if (entries.empty()) {
            add({"entries"}, phrase("The table is empty, so a search finds nothing. Add a bait."));
        } else if (std::ranges::count(entries, Decimal{}, &BaitEntry::weight) == std::ssize(entries)) {
            add({"entries"}, phrase("Every weight in the table is 0, so a search finds nothing. Raise one."),
                Remedy{.label = phrase("Give the first a weight of 1"),
                       .clear = Path{"entries", std::size_t{0}, "weight"}});
        }
    }

    void check_rules(const Rules& rules) {
        const Path dice{"rules", "dice"};
        check_thresholds(dice / "checks", rules.dice.checks);
        const bool has_sizes =
            check_thresholds(dice / "sizes", rules.dice.sizes) && check_ids(dice / "sizes", rules.dice.sizes);
        const bool has_grades = check_thresholds(dice / "grades", rules.dice.grades) &&
                                check_ids(dice / "grades", rules.dice.grades);
        if ((has_sizes || has_grades) && was_read(dice)) {
            check_prices(rules.dice, dice / (has_sizes ? "sizes" : "grades"), has_sizes);
        }
        const Path levels{"rules", "duel", "levels"};
        for (std::size_t row = 1; row < rules.duel.levels.size() && was_read(levels) && is_written(levels);
             ++row) {
            if (rules.duel.levels[row].xp <= rules.duel.levels[row - 1].xp) {
                add(levels / row / "xp", {phrase("Level %1 must take more xp than the %2 of level %3."),
                                          {row + 1, rules.duel.levels[row - 1].xp, row}});
            }
        }
        has_rows(levels, rules.duel.levels.size());
    }

private:
    bool is_written(const Path& path) const { return value_at(record_->written(), path) != nullptr; }

    /// A rejected row would give false findings about the rest.
    bool was_read(const Path& path) const {
        return std::ranges::none_of(record_->flaws(), [&path](const Flaw& flaw) {
            return flaw.severity == Severity::error && flaw.field.starts_with(path);
        });
    }

    /// Only the record that sets a table answers for it.
    bool has_rows(const Path& path, std::size_t count) {
        if (!is_written(path) || !was_read(path)) {
            return false;
        }
        if (count == 0) {
            add(path, phrase("The table is empty. Add a row, or reset it."),
                Remedy{.label = phrase("Reset the table"), .clear = path});
        } else if (count > limits::table_rows) {
            report_.add(
                record_,
                {.code = codes::limit,
                 .field = path,
                 .message = {phrase("The table has more than %1 rows, which is the limit. Remove some."),
                             {limits::table_rows}}});
        }
        return count > 0 && count <= limits::table_rows;
    }

    /// Whether the record has a table there.
    template <class Row>
    bool check_thresholds(const Path& path, const std::vector<Row>& rows) {
        if (!has_rows(path, rows.size())) {
            return false;
        }
        if (const auto from = rows.front().from) {
            const auto end = path / std::size_t{0} / "from";
            add(end,
                {phrase("No row takes a total under %1. Leave the first row's lower end empty."), {*from}},
                Remedy{.label = phrase("Open that end"), .clear = end});
        }
        for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
            check_join(path, row, rows[row], rows[row + 1]);
        }
        if (const auto to = rows.back().to) {
            const auto end = path / (rows.size() - 1) / "to";
            add(end, {phrase("No row takes a total over %1. Leave the last row's upper end empty."), {*to}},
                Remedy{.label = phrase("Open that end"), .clear = end});
        }
        return true;
    }

    void check_join(const Path& path, std::size_t row, const Threshold& lower, const Threshold& upper) {
        const auto writing = [](const Path& end, int total) {
            return Remedy{.label = {phrase("Change to %1"), {total}}, .write = {{end, total}}};
        };
        const auto end = path / row / "to";
        const auto next = path / (row + 1) / "from";
        if (!lower.to) {
            add(end,
                {phrase("Row %1 has no upper end, so it overlaps row %2. Give it one."), {row + 1, row + 2}},
                upper.from ? std::optional(writing(end, *upper.from - 1)) : std::nullopt);
        } else if (lower.from && *lower.from > *lower.to) {
            add(end, {phrase("Row %1 runs from %2 down to %3. Put the smaller first."),
                      {row + 1, *lower.from, *lower.to}});
        } else if (!upper.from || *upper.from <= *lower.to) {
            add(next,
                {phrase("Rows %1 and %2 overlap: both take a total of %3. Start row %2 at %4."),
                 {row + 1, row + 2, *lower.to, *lower.to + 1}},
                writing(next, *lower.to + 1));
        } else if (*upper.from > *lower.to + 1) {
            add(next,
                {phrase("Rows %1 and %2 leave a gap: neither takes a total of %3. Start row %2 there."),
                 {row + 1, row + 2, *lower.to + 1}},
                writing(next, *lower.to + 1));
        }
    }

    template <class Row>
    bool check_ids(const Path& path, const std::vector<Row>& rows) {
        std::set<std::string_view> seen;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!seen.insert(rows[row].id).second) {
                add(path / row / "id",
                    {phrase("Two rows have the id %1. Give each its own."), {in_quotes(rows[row].id)}});
                return false;
            }
        }
        return true;
    }

    void check_prices(const DiceRules& rules, const Path& path, bool in_sizes) {
        for (std::size_t row = 0; row < rules.sizes.size(); ++row) {
            const auto& size = rules.sizes[row];
            const auto lacking = std::ranges::find_if(
                rules.grades, [&size](const Grade& grade) { return !size.prices.contains(grade.id); });
            if (size.ranks && lacking != rules.grades.end()) {
                add(in_sizes ? path / row / "prices" : path,
                    {phrase("The size %1 has no price for the grade %2. Give it one."),
                     {size.title(), lacking->title()}});
                return;
            }
        }
    }

    void add(Path field, Message message, std::optional<Remedy> remedy = std::nullopt) {
        report_.add(record_, {.code = codes::bad_value,
                              .field = std::move(field),
                              .message = std::move(message),
                              .remedy = std::move(remedy)});
    }

    const RecordPtr& record_;
    Report& report_;
};

} // namespace

void check_tables(const Snapshot& content, const RecordPtr& record, Report& report) {
    TableCheck check(record, report);
    const bool sets_rules = record->written().find("rules") != nullptr;
    if (&record->kind() == &BaitTable::kind() && !record->is_broken()) {
        check.check_entries();
    } else if (sets_rules && &record->kind() == &Spot::kind()) {
        check.check_rules(spot_rules(content, record->as<Spot>()));
    } else if (sets_rules && &record->kind() == &Project::kind()) {
        check.check_rules(project_rules(content));
    }
}

} // namespace creel
