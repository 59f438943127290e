#include "content/model/edit/merge.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/spot.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <bitset>
#include <random>

namespace creel::test {

class MergeTest : public QObject {
    Q_OBJECT

    /// Of one record, which is missing where its text is empty.
    static QString outcome(const std::string& name, const std::array<QString, 3>& texts, Keep keep) {
        const auto side = [&name](const QString& text) {
            return content_of(text.isEmpty() ? Files{} : Files{{name + ".json", text.toStdString()}});
        };
        const auto mine = side(texts[1]);
        const auto merged = merge(mine, side(texts[0]).edit_towards(side(texts[2])), std::vector(9, keep));
        const auto record = mine.with(merged.edit).find(key_of(name));
        auto words =
            record ? QString::fromStdString(record->text()).remove(' ').remove('\n').remove('"') : "gone";
        for (const auto& dispute : merged.disputes) {
            words += " ?" + QString::fromStdString(dispute.field.text());
        }
        return words;
    }

private Q_SLOTS:
    void fields_merge_data() {
        for (const auto* column : {"record", "start", "mine", "theirs", "keeping_mine", "keeping_theirs"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* title, const QStringList& cells) {
            auto& added = QTest::newRow(title);
            for (const auto& cell : cells) {
                added << QString(cell).replace('\'', '"');
            }
            if (cells.size() == 5) {
                added << cells.back();
            }
        };
        row("ids put in and taken out", {"spots/a", "{'fish':['a','b']}", "{'fish':['x','a','b','c']}",
                                         "{'fish':['b','d','c']}", "{fish:[x,b,c,d]}"});
        row("a list that was not there",
            {"fish/a", "{}", "{'tags':'sea'}", "{'tags':['deep']}", "{tags:[sea,deep]}"});
        row("a list that one side emptied",
            {"spots/a", "{'fish':['a']}", "{}", "{'fish':['a','b']}", "{fish:[b]}"});
        row("one side's order", {"spots/a", "{'fish':['a','b']}", "{'fish':['a','b','c']}",
                                 "{'fish':['b','a']}", "{fish:[b,c,a]}"});
        row("two orders", {"spots/a", "{'fish':['a','b','c']}", "{'fish':['c','a','b']}",
                           "{'fish':['b','a','c']}", "{fish:[c,a,b]} ?fish", "{fish:[b,a,c]} ?fish"});
        row("a row that moved and was edited",
            {"bait_tables/a", "{'entries':[{'bait':'a'}]}", "{'entries':[{'bait':'b'},{'bait':'a'}]}",
             "{'entries':[{'bait':'a','weight':3}]}", "{entries:[{bait:b},{bait:a,weight:3}]}"});
        row("a row that one took out and one edited",
            {"bait_tables/a", "{'entries':[{'bait':'a'},{'bait':'b'}]}", "{'entries':[{'bait':'b'}]}",
             "{'entries':[{'bait':'a','weight':3},{'bait':'b'}]}", "{entries:[{bait:b}]} ?entries",
             "{entries:[{bait:a,weight:3},{bait:b}]} ?entries"});
        row("a line that both reworded among new ones",
            {"places/a", "{'host':{'lines':['a']}}", "{'host':{'lines':['b','c']}}",
             "{'host':{'lines':['d','e']}}", "{host:{lines:[b,c]}} ?host.lines",
             "{host:{lines:[d,e]}} ?host.lines"});
        row("different fields", {"fish/a", "{}", "{'points':1}", "{'price':2}", "{points:1,price:2}"});
        row("one field", {"fish/a", "{}", "{'points':1,'tier':2}", "{'points':2,'price':3}",
                          "{tier:2,points:1,price:3} ?points", "{tier:2,points:2,price:3} ?points"});
        row("one value in two spellings", {"fish/a", "{}", "{'weight_lb':2.50}",
                                           "{'weight_lb':2.5,'points':1}", "{weight_lb:2.5,points:1}"});
        row("a reset", {"fish/a", "{'points':5}", "{}", "{'points':6}", "{} ?points", "{points:6} ?points"});
        row("a default spelled out",
            {"fish/a", "{}", "{'tier':2}", "{'tier':1,'points':1}", "{tier:2,points:1}"});
        row("a group that one side emptied",
            {"fish/a", "{'tile':{'stamina':9}}", "{}", "{'tile':{'stamina':9,'pull':5}}", "{tile:{pull:5}}"});
        row("unknown fields",
            {"fish/a", "{'x':{'a':1}}", "{'x':{'a':2}}", "{'x':{'a':1,'b':3}}", "{x:{a:2,b:3}}"});
        row("added on both sides", {"fish/a", "", "{'points':1}", "{'price':2}", "{points:1,price:2}"});
        row("deleted by them", {"fish/a", "{}", "{'points':1}", "", "{points:1} ?", "gone ?"});
        row("deleted by me", {"fish/a", "{}", "", "{'points':1}", "gone ?", "{points:1} ?"});
        row("deleted untouched", {"fish/a", "{}", "{}", "", "gone"});
        row("a list of ids", {"spots/a", "{'fish':['a']}", "{'fish':['b']}", "{'fish':['c']}", "{fish:[b,c]}",
                              "{fish:[b,c]}"});
        row("rows that stayed", {"bait_tables/a", "{'entries':[{'bait':'a'},{'bait':'b'}]}",
                                 "{'entries':[{'bait':'a','weight':2},{'bait':'b'}]}",
                                 "{'entries':[{'bait':'a'},{'bait':'b','weight':3}]}",
                                 "{entries:[{bait:a,weight:2},{bait:b,weight:3}]}"});
        row("rows that moved",
            {"bait_tables/a", "{'entries':[{'bait':'a'},{'bait':'b'}]}",
             "{'entries':[{'bait':'a','weight':2},{'bait':'b'}]}", "{'entries':[{'bait':'b'},{'bait':'a'}]}",
             "{entries:[{bait:b},{bait:a,weight:2}]}", "{entries:[{bait:b},{bait:a,weight:2}]}"});
        const auto switches = [&row](const char* title, QStringList lists, const QString& dispute = {}) {
            for (qsizetype index = 0; index < lists.size(); ++index) {
                const auto text = "{'tile':{'switches':[" + lists[index] + "]}}";
                lists[index] = index < 3 ? text : QString(text).remove('\'') + dispute;
            }
            row(title, QStringList{"fish/a"} + lists);
        };
        switches("fields of one switch",
                 {"{'id':'a','on':{'event':'ram'}}", "{'id':'a','on':{'event':'ram','count':2}}",
                  "{'id':'a','on':{'event':'yank'},'temper':{'speed':0}}",
                  "{id:a,on:{event:yank,count:2},temper:{speed:0}}"});
        switches("a switch added on each side", {"", "{'id':'a'}", "{'id':'b'}", "{id:a},{id:b}"});
        switches(
            "one switch removed and another changed",
            {"{'id':'a'},{'id':'b'}", "{'id':'b'}", "{'id':'a'},{'id':'b','name':'B'}", "{id:b,name:B}"});
        switches("switches moved and changed", {"{'id':'a'},{'id':'b'}", "{'id':'a','name':'A'},{'id':'b'}",
                                                "{'id':'b'},{'id':'a'}", "{id:b},{id:a,name:A}"});
        switches("one field of a switch",
                 {"{'id':'a'}", "{'id':'a','name':'M'},{'id':'b'}", "{'id':'a','name':'T'}",
                  "{id:a,name:M},{id:b}", "{id:a,name:T},{id:b}"},
                 " ?tile.switches[0].name");
        switches("a switch removed and changed",
                 {"{'id':'a'},{'id':'b'}", "{'id':'a'}", "{'id':'a'},{'id':'b','name':'B'}", "{id:a}",
                  "{id:a},{id:b,name:B}"},
                 " ?tile.switches");
        row("a map that one side removed",
            {"spots/a", "{'map':{'angler':[0,0],'start':[1,1]}}", "{}",
             "{'map':{'angler':[2,2],'start':[1,1]}}", "{} ?map", "{map:{angler:[2,2],start:[1,1]}} ?map"});
    }

    void fields_merge() {
        QFETCH(const QString, record);
        QFETCH(const QString, start);
        QFETCH(const QString, mine);
        QFETCH(const QString, theirs);
        QTEST(outcome(record.toStdString(), {start, mine, theirs}, Keep::mine), "keeping_mine");
        QTEST(outcome(record.toStdString(), {start, mine, theirs}, Keep::theirs), "keeping_theirs");
    }

    void an_edit_follows_a_rename_on_either_side() {
        const auto start = content_of(pond());
        const auto rename = [](const Snapshot& content) {
            return content.with(*rename_record(content, key_of("fish/bass"), "perch"));
        };
        const auto edited = content_of(with_field(pond(), "fish/bass", {"points"}, "77"));
        const auto both = rename(edited);
        for (const auto& [mine, theirs] :
             {std::pair{rename(start), edited}, {edited, rename(start)}, {both, rename(start)}}) {
            const auto merged = merge(mine, start.edit_towards(theirs));
            QVERIFY(merged.disputes.empty());
            QVERIFY(mine.with(merged.edit).edit_towards(both).empty());
            QVERIFY(mine.with(merged.edit).with(merged.edit.reversed()).edit_towards(mine).empty());
        }
    }

    void a_rename_onto_an_id_that_i_used_asks() {
        const auto start = content_of(pond());
        const auto mine = start.with(*add_record(start, key_of("fish/perch"), json(R"({"points": 77})")));
        const auto merged =
            merge(mine, start.edit_towards(start.with(*rename_record(start, key_of("fish/bass"), "perch"))));
        QCOMPARE(merged.disputes.size(), 1U);
        QCOMPARE(*mine.with(merged.edit).find(key_of("fish/perch"))->written().find("points"), Value(77));
    }

    void cells_merge_by_their_tiles_whatever_became_of_the_legend() {
        const auto spot = [](const char* legend, const char* row) {
            return QStringLiteral(R"({"map": {"legend": {%1}, "rows": ["%2"]}})").arg(legend, row);
        };
        const auto* usual = R"("o": "water", "x": "snag")";
        for (const auto& [legend, row, merged] : std::initializer_list<std::array<const char*, 3>>{
                 {R"("o": "water")", "ooo", "{o:water,x:snag},rows:[oox]"},
                 {R"("o": "water", "x": "rock")", "oxo", "{A:rock,o:water,x:snag},rows:[oAx]"},
                 {R"("s": "snag", "w": "water")", "ssw", "{o:water,x:snag},rows:[xxx]"},
                 {R"("o": "snag", "x": "water")", "oox", "{o:water,x:snag},rows:[xxx]"},
                 {R"("o": "water", "x": "twig")", "xoo", "{o:water,x:twig},rows:[xox]"}}) {
            std::array texts{spot(usual, "xoo"), spot(legend, row), spot(usual, "xox")};
            const auto expected = QStringLiteral("{map:{legend:%1}}").arg(merged);
            QCOMPARE(outcome("spots/a", texts, Keep::mine), expected);
            std::swap(texts[1], texts[2]);
            QCOMPARE(outcome("spots/a", texts, Keep::mine), expected);
        }
    }

    void cells_merge_and_only_one_that_both_painted_is_in_dispute() {
        const auto spot = [](const char* rows) {
            return QStringLiteral(R"({"map": {"legend": {"a": "a", "b": "b", "c": "c"}, "rows": [%1]}})")
                .arg(rows);
        };
        const std::array texts{spot(R"("aaa", "aaa")"), spot(R"("bba", "aaa")"), spot(R"("acc", "aac")")};
        QVERIFY(outcome("spots/a", texts, Keep::mine)
                    .contains(QRegularExpression(R"(\[bbc,aac\].* \?map.rows$)")));
        QVERIFY(outcome("spots/a", texts, Keep::theirs).contains("[bcc,aac]"));
        QVERIFY(outcome("spots/a", {texts[0], texts[1], spot(R"("aaaa", "aaaa")")}, Keep::theirs)
                    .contains(QRegularExpression(R"(\[aaaa,aaaa\].* \?map.rows$)")));
    }

    void a_merged_list_of_ids_has_what_either_added_and_nothing_that_either_took_out() {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat.
        for (int round = 0; round < 300; ++round) {
            std::array<Value::List, 3> lists;
            std::set<std::string> wanted;
            for (int id = 0; id < 8; ++id) {
                const std::bitset<3> has(random());
                for (std::size_t side = 0; side < lists.size(); ++side) {
                    lists[side].insert(lists[side].end(), has[side] ? 1 : 0, "f" + std::to_string(id));
                }
                if (has[0] ? has[1] && has[2] : has[1] || has[2]) {
                    wanted.insert("f" + std::to_string(id));
                }
            }
            const auto side = [&lists](std::size_t which) {
                return Snapshot({Record::make(key_of("spots/a"), Value::Object{{"fish", lists[which]}})});
            };
            const auto merged = merge(side(1), side(0).edit_towards(side(2)));
            const auto fish = side(1).with(merged.edit).find(key_of("spots/a"))->as<Spot>().fish;
            QVERIFY(merged.disputes.empty() && fish.size() == wanted.size() &&
                    std::set(fish.begin(), fish.end()) == wanted);
        }
    }
};

CREEL_SUITE(MergeTest);

} // namespace creel::test

#include "merge_test.moc"
