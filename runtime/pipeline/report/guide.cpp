#include "runtime/pipeline/report/guide.h"

#include "content/model/json/shown_value.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/references.h"
#include "content/model/support/symbols.h"
#include "content/model/units.h"
#include "content/model/values/grid.h"
#include "content/model/values/percent.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/analysis/odds/odds.h"
#include "runtime/analysis/odds/total_cost.h"
#include "runtime/pipeline/report/fight_changes.h"
#include "runtime/pipeline/report/leaves.h"
#include "runtime/pipeline/report/text_table.h"

#include <fmt/core.h>

namespace creel {
namespace {

constexpr std::string_view style = R"(:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 0 auto; padding: 1rem; }
nav a { margin-right: .8rem; white-space: nowrap; }
h2 { font-size: 1.15rem; margin: 1.8rem 0 .4rem; }
table { border-collapse: collapse; display: block; overflow-x: auto; }
th, td { text-align: left; vertical-align: top; padding: .25rem 1.2rem .25rem 0; border-bottom: 1px solid #8884; }
pre { font-size: 1.4rem; letter-spacing: .6em; line-height: 1.2; overflow-x: auto; }
)";

/// All pages lie in one folder. No id has a hyphen, so no two names meet.
std::string page_of(const RecordKey& key) {
    return key.kind->single ? "index.html"
           : key.id.empty() ? fmt::format("{}.html", key.kind->key)
                            : fmt::format("{}-{}.html", key.kind->key, key.id);
}

TextTable::Entry link_to(const Record& record) {
    return {record.name(), page_of(record.key())};
}

/// `Tile fight › Stamina`.
std::string label_of(const Table& table, const Path& path) {
    std::string label;
    Path part;
    for (const auto& step : path.steps()) {
        part = std::visit([&part](const auto& own) { return part / own; }, step);
        const auto* field = field_at(table, part);
        const auto* key = std::get_if<std::string>(&step);
        if (key == nullptr && field != nullptr && !field->has_parts()) {
            continue;
        }
        label.append(label.empty() ? "" : " › ");
        label.append(key == nullptr ? std::to_string(std::get<std::size_t>(step) + 1)
                     : field != nullptr && field->key == *key ? field->label.english
                                                              : *key);
    }
    return label;
}

bool is_told_elsewhere(const Path& path) {
    return path.starts_with({"map", "rows"}) || path.starts_with({"map", "switches"}) ||
           path.starts_with({"tile", "switches"});
}

class GuideWriter {
public:
    GuideWriter(const Snapshot& content, Prover& prover) : content_(content), prover_(prover) {
        for (const auto& record : content.all_records()) {
            for (const auto& reference :
                 record->kind().translates ? std::vector<Reference>() : references_of(*record)) {
                uses_[{reference.kind, reference.id}].push_back({record, reference.path});
            }
        }
    }

    Entries pages() const {
        Entries pages{{"style.css", std::string(style)}};
        for (const auto* kind : all_kinds()) {
            TextTable list{kind->many, {phrase("Name"), phrase("Description")}};
            for (const auto& record : content_.records(*kind)) {
                list.rows.push_back({link_to(*record), record->common().description});
                pages[page_of(record->key())] = page(record->name(), body_of(record));
            }
            if (!kind->single && !list.rows.empty()) {
                list.title = {phrase("%1 in all"), {list.rows.size()}};
                pages[page_of({kind, {}})] = page(kind->many.english, as_html({&list, 1}));
            }
        }
        return pages;
    }

private:
    std::string page(const std::string& title, const std::string& body) const {
        const auto& project = content_.project()->as<Project>();
        auto links = fmt::format(R"(<a href="index.html"><b>{}</b></a>)", escaped_markup(project.name));
        for (const auto* kind : all_kinds()) {
            if (!kind->single && !content_.records(*kind).empty()) {
                links += fmt::format(R"( <a href="{}">{}</a>)", page_of({kind, {}}), kind->many.english);
            }
        }
        return fmt::format(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>{0}</title>\n<link rel=\"stylesheet\" href=\"style.css\">\n<nav>{1}</nav>\n<h1>{0}</h1>\n{2}</html>\n",
            escaped_markup(title), links, body);
    }

    std::string body_of(const RecordPtr& record) const {
        std::vector<TextTable> tables;
        const auto* kind = &record->kind();
        if (kind == &Spot::kind()) {
            tables.push_back(bites(record));
        } else if (kind == &Boss::kind()) {
            tables.push_back(proof(record));
        } else if (kind == &BaitTable::kind()) {
            tables.push_back(finds(record->as<BaitTable>()));
        }
        tables.push_back(fight_changes(content_, record));
        tables.push_back(fields(*record));
        if (kind == &Gear::kind()) {
            tables.back().rows.push_back({Message(phrase("Cost from a new game")),
                                          cost_words(content_, total_cost(content_, {record->id()}))});
        }
        tables.push_back(users(*record));
        return fmt::format("<p>{}</p>\n{}{}", escaped_markup(record->common().description), as_html(tables),
                           map_of(*record));
    }

    TextTable fields(const Record& record) const {
        TextTable table{phrase("Facts"), {phrase("Field"), phrase("Value")}};
        const auto& references = references_of(record);
        for (const auto& [path, value, field] : leaves_of(record.written(), record.table())) {
            const auto& top = std::get<std::string>(path.steps().front());
            if (field == nullptr || field->internal || top == "name" || top == "description" || top == "id" ||
                top == "former_ids" || top == "targets" || top == "look" || top == "note" ||
                top == "custom_fields" || top == "scenery" || top == "theme" || top == "angler" ||
                field->asset || is_told_elsewhere(path)) {
                continue;
            }
            const auto earlier = table.rows.size();
            for (const auto& reference : references) {
                if (const auto other = reference.path.starts_with(path)
                                           ? content_.find(*reference.kind, reference.id)
                                           : nullptr) {
                    const auto count = reference.is_key
                                           ? " × " + plain_text(*value_at(record.written(), reference.path))
                                           : std::string();
                    table.rows.push_back({label_of(record.table(), reference.is_key ? path : reference.path),
                                          {other->name() + count, page_of(other->key())}});
                }
            }
            if (table.rows.size() == earlier || !field->id_prefixes.empty()) {
                const auto unit = ShownUnit::of(content_, field->unit);
                table.rows.push_back(
                    {label_of(record.table(), path), plain_text(unit.shown_exactly(value))
                                                         .append(unit.name.empty() ? "" : " ")
                                                         .append(unit.name.english)});
            }
        }
        return table;
    }

    TextTable users(const Record& record) const {
        TextTable table{phrase("Used by"), {phrase("Record"), phrase("Kind"), phrase("As")}};
        const auto uses = uses_.find(record.key());
        for (const auto& [user, path] : uses == uses_.end() ? std::vector<Use>() : uses->second) {
            if (!path.starts_with({"targets"})) {
                table.rows.push_back(
                    {link_to(*user), Message(user->kind().one), label_of(user->table(), path)});
            }
        }
        return table;
    }

    TextTable bites(const RecordPtr& spot) const {
        TextTable table{phrase("What bites on a bare hook"),
                        {phrase("Fish"), phrase("By day"), phrase("At night")}};
        std::map<std::string, std::array<double, 2>> chances;
        std::array<double, 2> nothing{};
        for (const std::size_t time : {0U, 1U}) {
            const auto plan = CastPlan::until_the_bite(content_, spot, {.night = time == 1});
            const auto odds = odds_of_cast(plan);
            for (std::size_t index = 0; index < odds.fish.size(); ++index) {
                chances[plan.candidates()[index].record->id()].at(time) = odds.fish[index];
            }
            nothing.at(time) = odds.nothing;
        }
        for (const auto& [id, chance] : chances) {
            table.rows.push_back({link_to(*content_.find(Fish::kind(), id)), percent_text(chance.front()),
                                  percent_text(chance.back())});
        }
        if (nothing.front() + nothing.back() > 1e-9) {
            table.rows.push_back(
                {Message(phrase("Nothing")), percent_text(nothing.front()), percent_text(nothing.back())});
        }
        return table;
    }

    TextTable proof(const RecordPtr& boss) const {
        TextTable table{phrase("With the best play"),
                        {phrase("Fought"), phrase("Won"), phrase("Fewest beats")}};
        const auto add = [&](const std::optional<Tactic>& without) {
            if (const auto verdict = ask(content_, boss, without, prover_); verdict && verdict->solution) {
                const auto beats = verdict->solution->quickest_win.size();
                table.rows.push_back({without ? Message(phrase("Without %1"), {without->name(content_)})
                                              : Message(phrase("With its loadout")),
                                      percent_text(verdict->solution->win_probability),
                                      beats > 0 ? std::to_string(beats) : std::string("–")});
            }
        };
        add(std::nullopt);
        for (const auto& tactic : listed_tactics(boss->as<Boss>())) {
            add(tactic);
        }
        return table;
    }

    TextTable finds(const BaitTable& zone) const {
        const auto odds = odds_of_search(Search::of(zone, {}));
        TextTable table{
            {phrase("A search succeeds %1 of the time, and then finds"), {percent_text(odds.success)}},
            {phrase("Bait"), phrase("Chance")}};
        for (std::size_t index = 0; index < zone.entries.size(); ++index) {
            table.rows.push_back({link_to(*content_.find(Bait::kind(), zone.entries[index].bait)),
                                  percent_text(odds.entries[index])});
        }
        return table;
    }

    /// A cell that flows is an arrow.
    std::string map_of(const Record& record) const {
        const auto grid = own_map(record) != nullptr ? Grid(*own_map(record)) : Grid();
        std::string html;
        for (int drawn = 0; const auto symbol : grid.symbols()) {
            const auto tile = content_.find(Tile::kind(), std::string(grid.tile_of(symbol)));
            const auto arrow = flow_arrow(tile ? tile->as<Tile>().flow : Flow::none);
            html.append(arrow.empty() ? escaped_markup(to_utf8(symbol)) : std::string(arrow));
            html.append(++drawn % grid.width() == 0 ? "\n" : "");
        }
        return html.empty() ? html : fmt::format("<h2>Map</h2>\n<pre>{}</pre>\n", html);
    }

    const Snapshot& content_;
    Prover& prover_;
    std::map<RecordKey, std::vector<Use>> uses_;
};

} // namespace

Entries guide_pages(const Snapshot& content, Prover& prover) {
    const auto shipped = content.without_drafts();
    return GuideWriter(shipped, prover).pages();
}

} // namespace creel
