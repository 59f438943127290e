#include "editor/pages/table/table_model.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QTableView>

#include <algorithm>

namespace creel::test {

/// An edit of over a thousand cells is made on another thread.
class LargeTableTest : public QObject {
    Q_OBJECT

    static constexpr std::ptrdiff_t many_fish = 1200;

    std::unique_ptr<OpenEditor> editor_;

    std::ptrdiff_t fish_worth(int points) const {
        return std::ranges::count(editor_->window.document().content().records(Fish::kind()), points,
                                  [](const RecordPtr& fish) { return fish->as<Fish>().points; });
    }

private Q_SLOTS:
    void init() {
        Files files{{"project.json", R"({"format": 1})"}};
        for (int number = 0; number < many_fish; ++number) {
            files["fish/fry_" + std::to_string(number) + ".json"] = R"({"points": 3})";
        }
        editor_ = std::make_unique<OpenEditor>(files);
        OpenEditor::jump_to("fry_0");
        auto* view = find<QTableView>(*find(editor_->window, "table_page"));
        const auto* model = qobject_cast<TableModel*>(view->model());
        const auto first = model->index(0, model->column_of({"points"}));
        view->scrollTo(first);
        click(middle_of(*view, first));
        view->selectColumn(first.column());
    }

    void cleanup() { editor_.reset(); }

    void a_whole_column_is_one_step() {
        type("42\n");
        QTRY_COMPARE(fish_worth(42), many_fish);
        press("ctrl+z");
        QTRY_COMPARE(fish_worth(3), many_fish);
    }

    void saving_takes_the_open_cell() {
        type("42");
        press("ctrl+s");
        QTRY_COMPARE_WITH_TIMEOUT(editor_->saved("fish/fry_999"), json(R"({"points": 42})"), 60'000);
    }
};

CREEL_SUITE(LargeTableTest);

} // namespace creel::test

#include "large_table_test.moc"
