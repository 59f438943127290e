#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class FindCommandTest : public QObject {
    Q_OBJECT

    static Files with_sea_fish() {
        auto files = valley(
            {{"fish/cod.json",
              R"({"name": "Käbeljau", "tier": 2, "tags": ["sea", "deep water"], "tile": {"stamina": 30},
                                 "depth_ft": [40, 90], "weight_lb": 1.5, "likes": ["meat", "fruit"], "description": "Shy"})"},
             {"fish/ling.json",
              R"({"tier": 2, "tags": "sea", "time": "night", "draft": true, "depth_ft": [0, 10]})"}});
        return with_field(
            files, "project", {"queries"},
            R"([{"id": "salty", "query": "tag:sea tier=2"}, {"id": "loop", "query": "@loop"}])");
    }

private Q_SLOTS:
    void each_kind_of_term_finds_its_records() {
        const Sandbox sandbox(with_sea_fish());
        for (const auto& [kind, query, ids] : std::initializer_list<std::array<const char*, 3>>{
                 {"fish", "tile.stamina>20 tier=2", "cod"},
                 {"fish", "stamina >= 30  tier = 2", "cod"},
                 {"fish", "tag:SEA", "cod ling"},
                 {"fish", "tag:“deep water”", "cod"},
                 {"fish", "tag:sea !time=night", "cod"},
                 {"fish", "tag:sea -draft=yes", "cod"},
                 {"fish", "tier=2 time!=night", "cod"},
                 {"fish", "tier=1|3 price=5", "dace"},
                 {"fish", "tier=2 time=\"Any time\"", "cod"},
                 {"fish", "tier=2 depth_ft=50", "cod"},
                 {"fish", "tier=2 depth_ft<20", "ling"},
                 {"fish", "weight_lb=1,5", "cod"},
                 {"fish", "likes=fruit", "chub cod"},
                 {"fish", "KÄBEL", "cod"},
                 {"fish", "name~lin", "ling"},
                 {"fish", "shy", ""},
                 {"fish", "text:shy", "cod"},
                 {"fish", "has:description", "cod"},
                 {"fish", "in:brook", "dace"},
                 {"fish", "in:places/falls", "dace"},
                 {"fish", "@salty id!=cod", "ling"},
                 {"bosses", "in:mill_pond", "old_whiskers"},
                 {"gear", "in:town", "ash_rod stakes"},
                 {"gear", "parent=Cane", "ash_rod"},
                 {"spots", "uses:dace rules.bait.wait_s<0.5", "brook"},
                 {"spots", "uses:dace rules.bait.wait_s>0.5", "falls"},
                 {"bait_tables", "entries.bait=stink_dough entries.weight=1", "larder"}}) {
            const auto ran = run_creel({"find", sandbox.project(), kind, query});
            QVERIFY2(ran.status == 0 && ran.out.simplified() == ids,
                     qPrintable(query + (": " + ran.out + ran.err)));
        }
        QCOMPARE(run_creel({"find", sandbox.project(), "fish", "tag:sea", "tier=2", "--json"}).at({"ids"}),
                 json(R"(["cod", "ling"])"));
    }

    void a_query_that_cannot_be_meant_says_why() {
        const Sandbox sandbox(with_sea_fish());
        for (const auto& [query, words] : {std::pair{"tile.stamna>2", "nearest is \"tile.stamina\""},
                                           {"tier=two", "is a number"},
                                           {"tier=1,2", "comma"},
                                           {"weight_lb>1,000", "comma"},
                                           {"tier=", "lacks a value"},
                                           {"time=dusk", "day and night"},
                                           {"time>day", "no number"},
                                           {"tile=3", "is a group"},
                                           {"mythic=perhaps", "yes or no"},
                                           {"in:nowhere", "no record"},
                                           {"@sweet", "No query"},
                                           {"@loop", "cannot name itself"}}) {
            const auto ran = run_creel({"find", sandbox.project(), "fish", query});
            QVERIFY2(ran.status == 1 && ran.out.isEmpty() && ran.err.contains(words),
                     qPrintable(query + (": " + ran.err)));
        }
    }

    void a_file_that_cannot_be_read_is_named_and_never_matches() {
        const Sandbox sandbox(valley({{"fish/torn.json", "{"}}));
        const auto ran = run_creel({"find", sandbox.project(), "fish", "tier=1"});
        QVERIFY(ran.status == 1 && ran.out.contains("dace") && !ran.out.contains("torn") &&
                ran.err.contains("fish/torn.json"));
    }

    void what_is_for_the_team_leaves_the_pack_as_it_was() {
        const auto hash_of = [](const Files& files) {
            const Sandbox sandbox(files);
            return run_creel({"export", sandbox.project(), "-o", sandbox.beside("pack"), "--json"})
                .at({"hash"});
        };
        auto files = pond({{"locales/de.json", R"({"texts": {"fish/bass.name": "Barsch"}})"}});
        const auto plain = hash_of(files);
        files = with_field(files, "project", {"queries"}, R"([{"id": "big", "query": "weight_lb>9"}])");
        files = with_field(files, "locales/de", {"translated_from"}, R"(["0000000000000000"])");
        files["scenarios/late.json"] = R"({"career": {"tier": 3}})";
        QCOMPARE(hash_of(files), plain);
    }
};

CREEL_SUITE(FindCommandTest);

} // namespace creel::test

#include "find_command_test.moc"
