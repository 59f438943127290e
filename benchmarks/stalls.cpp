#include "benchmarks/big_projects.h"
#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/exchange/records/query.h"
#include "editor/pages/table/table_model.h"
#include "editor/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <QTreeView>

#include <array>

namespace creel::benchmark {
namespace {

/// Works in an editor at the pace of a quick hand, and fails if an action does nothing.
class Designer {
public:
    explicit Designer(std::size_t fish) : sandbox_(starter_with_fish(fish)) {
        window_.files().open(sandbox_.project());
        window_.show();
        wait_ms(2000);
        document().select({.record = {&Fish::kind(), {}}});
        settle();
    }

    /// The longest that the event loop did not turn, until all that follows the action has settled.
    double longest_stall_ms(void (Designer::*action)()) {
        qint64 longest = 0;
        QElapsedTimer since_beat;
        QTimer heart;
        heart.setTimerType(Qt::PreciseTimer);
        heart.callOnTimeout([&] {
            longest = std::max(longest, since_beat.nsecsElapsed());
            since_beat.start();
        });
        heart.start(1);
        since_beat.start();
        (this->*action)();
        settle();
        return static_cast<double>(longest) / 1e6;
    }

    void edit_a_cell() {
        table().setFocus();
        table().setCurrentIndex(model().index(5, model().column_of({"points"})));
        enter_a_number();
    }

    void edit_in_the_inspector() {
        document().go_to(test::key_of("fish/bass"), {"price"});
        pause();
        enter_a_number();
    }

    void undo_and_redo() {
        edit_with([this] { document().history().undo(); });
        edit_with([this] { document().history().redo(); });
    }

    void add_and_delete() {
        const Edit adding{.changes = {{nullptr, test::record_of("fish/arrival", "{}")}}};
        edit_with([&] { document().apply(adding); });
        edit_with([&] { document().apply(adding.reversed()); });
    }

    void sort() {
        const auto& header = *table().horizontalHeader();
        for (const auto* field : {"name", "weight_lb"}) {
            const auto column = model().column_of({field});
            table().scrollTo(model().index(0, column));
            // Up, down, and back to the order of ids.
            for (int click = 0; click < 3; ++click) {
                const auto first = model().record(0);
                QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                                  {header.sectionViewportPosition(column) + 15, 10});
                pause();
                insist(click != 1 || model().record(0) != first);
            }
        }
    }

    void filter() {
        for (auto* box : {part("table_page").findChild<QLineEdit*>("filter"),
                          part("project_tree").findChild<QLineEdit*>()}) {
            box->setFocus();
            type("bass");
            insist(box->text() == u"bass");
            type("\b\b\b\b");
        }
    }

    void query() {
        auto* box = part("table_page").findChild<QLineEdit*>("filter");
        box->setFocus();
        type("points>20 in:deep_hook");
        insist(model().rowCount() > 0 && model().rowCount() < 100);
        box->clear();
    }

    void edit_a_hundred() {
        std::vector<RecordKey> keys;
        std::ranges::transform(document().content().records(Fish::kind()).last(100), std::back_inserter(keys),
                               &Record::key);
        document().select(Selection::of(keys));
        pause();
        auto* price = part("inspector").findChild<QWidget*>("price")->findChild<QLineEdit*>();
        price->setFocus();
        price->selectAll();
        enter_a_number();
        document().select({.record = {&Fish::kind(), {}}});
    }

    void scroll() {
        for (const auto* view : std::initializer_list<const QWidget*>{
                 &table(), part("project_tree").findChild<QTreeView*>(), &part("problems")}) {
            auto& bar = *dynamic_cast<const QAbstractScrollArea&>(*view).verticalScrollBar();
            ++count_;
            // Whole pages of rows that have not been seen yet, as when the bar is dragged.
            for (int step = 0; step < 5; ++step) {
                bar.setValue(bar.maximum() * ((20 * step) + (count_ % 20)) / 100);
                pause();
            }
        }
    }

    void edit_a_column() {
        table().setFocus();
        table().selectColumn(model().column_of({"points"}));
        pause();
        enter_a_number();
        edit_with([this] { document().history().undo(); });
    }

    void select_a_dive() {
        document().select({.record = fullest_dive()->key()});
        pause();
        document().select({.record = {&Fish::kind(), fullest_dive()->as<Spot>().fish.front()}});
    }

    /// Of the fish that the action above has selected.
    void drag_a_band() {
        const auto fish = document().selection().record;
        const auto gesture = document().begin_gesture();
        for (int top = 11; top < 20; ++top) {
            pause();
            document().apply({fish, {"depth_ft"}, Range{Decimal::whole(top), 99_dec}}, gesture);
        }
    }

private:
    Document& document() { return window_.document(); }
    QWidget& part(const QString& name) const { return *window_.findChild<QWidget*>(name); }
    QTableView& table() const { return *part("table_page").findChild<QTableView*>(); }
    TableModel& model() const { return dynamic_cast<TableModel&>(*table().model()); }

    RecordPtr fullest_dive() {
        return std::ranges::max(document().content().records(Spot::kind()), {}, [](const RecordPtr& spot) {
            return spot->as<Spot>().hooking == Hooking::dive ? spot->as<Spot>().fish.size() : 0;
        });
    }

    static void pause() { wait_ms(60); }

    static void insist(bool has_worked) {
        if (!has_worked) {
            qFatal("An action had no effect on the editor.");
        }
    }

    static void type(std::string_view keys) {
        for (const char key : keys) {
            QTest::keyClick(QApplication::focusWidget(), key);
            pause();
        }
    }

    void edit_with(const std::function<void()>& action) {
        const auto before = document().content();
        action();
        // An edit of many cells is made a moment later.
        for (int tries = 0; tries == 0 || document().content().is(before); ++tries) {
            insist(tries < 50);
            pause();
        }
    }

    void enter_a_number() {
        edit_with([this] { type(std::to_string(100 + ++count_) + '\r'); });
    }

    void settle() {
        // The autosave starts after 200 ms.
        wait_ms(300);
        while (!document().findings_are_current() || document().proofs().is_running()) {
            wait_ms(20);
        }
        wait_ms(100);
    }

    test::Sandbox sandbox_;
    MainWindow window_;
    int count_ = 0;
};

struct DesignerAction {
    const char* name;
    void (Designer::*action)();
};

constexpr std::array designer_actions{
    DesignerAction{"editing a cell", &Designer::edit_a_cell},
    DesignerAction{"editing in the inspector", &Designer::edit_in_the_inspector},
    DesignerAction{"undo and redo", &Designer::undo_and_redo},
    DesignerAction{"adding and deleting", &Designer::add_and_delete},
    DesignerAction{"sorting", &Designer::sort},
    DesignerAction{"filtering", &Designer::filter},
    DesignerAction{"typing a query", &Designer::query},
    DesignerAction{"editing 100 at once", &Designer::edit_a_hundred},
    DesignerAction{"scrolling", &Designer::scroll},
    DesignerAction{"editing a whole column", &Designer::edit_a_column},
    DesignerAction{"selecting a spot and a fish", &Designer::select_a_dive},
    DesignerAction{"dragging a band", &Designer::drag_a_band}};

/// For each action, the median of three goes.
Samples stalls_with(std::size_t fish) {
    Designer designer(fish);
    Samples stalls;
    for (const auto& [name, action] : designer_actions) {
        Samples goes(3);
        std::ranges::generate(goes, [&designer, go = action] { return designer.longest_stall_ms(go); });
        stalls.push_back(percentile(goes, 50));
    }
    return stalls;
}

/// Reading the query, and testing every fish.
double query_ms(std::size_t fish, const QString& query) {
    const auto content = test::content_of(starter_with_fish(fish));
    Samples goes(11);
    std::ranges::generate(goes, [&] {
        QElapsedTimer timer;
        timer.start();
        const auto parsed = Query::parse(content, query, &Fish::kind());
        if (!parsed || parsed->matches_among(content.records(Fish::kind())).empty()) {
            qFatal("A query found nothing.");
        }
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    });
    return percentile(goes, 50);
}

} // namespace

void measure_stalls(const Starter& /*starter*/) {
    const auto many = stalls_with(10'000);
    const auto few = stalls_with(100);
    for (std::size_t index = 0; const auto& [name, action] : designer_actions) {
        report(QStringLiteral("Longest stall with 10,000 fish, %1").arg(name), figure(many[index], "ms"),
               "100 fish " + figure(few[index], "ms"), "50 ms", many[index] <= 50);
        ++index;
    }
    for (const auto* query : {"tile.stamina>20 tier=2", "in:heron_bend", "text:bass"}) {
        const auto ms = query_ms(10'000, query);
        report(QStringLiteral("`%1` over 10,000 fish").arg(query), figure(ms, "ms"),
               "100 fish " + figure(query_ms(100, query), "ms"), "under 50 ms", ms < 50);
    }
}

} // namespace creel::benchmark
