#include "content/model/edit/merge.h"
#include "content/model/edit/record_edits.h"
#include "editor/document/autosaver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <clocale>

namespace creel::test {
namespace {

/// What the fish should hold, by id and field, kept without the code under test.
using Shoal = std::map<std::string, std::map<std::string, std::string>>;

const std::map<std::string, std::vector<std::string>>& values_by_field() {
    static const std::map<std::string, std::vector<std::string>> values{
        {"weight_lb", {"0.1", "2.675", "1234.5", "-3", "\"heavy\""}},
        {"points", {"7", "2.5", "123456789012345678901234567890"}},
        {"depth_ft", {"[0.25, 60]", "[90, 10]"}},
        {"description",
         {"\"Щука \\\"1,5\\\"\\n\\tñ 🐟\"", "\" =1+1 \"",
          "\"\\u0000\\\\\""}}, // NOLINT(modernize-raw-string-literal): moc misreads them.
        {"tile", {R"({"seeks": "nowhere"})", R"({"stamina": 3, "needs": "missing_rod"})"}},
        {"not_a_field", {"null", "1e300", R"({"a": [0.3, true]})"}}};
    return values;
}

/// A designer at work, with a history of what the content should have been at each undo step.
class Workday {
public:
    Workday() : path_(sandbox_.beside("мой проект 1,5/игра")) {
        RC_ASSERT(ProjectFolder::create(
                      path_, content_of({{"spots/pond.json", R"({"hooking": "dive", "fish": ["lost"]})"}}))
                      .has_value());
        reopen();
    }

    void act() {
        const auto choice = *rc::gen::resize(100, rc::gen::inRange(0, 12));
        if (choice < 5) {
            edit();
        } else if (choice < 7 && position_ > 0) {
            document_->history().undo();
            --position_;
        } else if (choice == 7 && position_ + 1 < steps_.size()) {
            document_->history().redo();
            ++position_;
        } else if (choice == 8 || choice == 9) {
            RC_ASSERT(document_->save([](const Task& task) { task({}); }).has_value());
            saved_ = steps_[position_];
        } else if (choice == 10) {
            autosaver_->discard();
            reopen();
        } else if (choice == 11) {
            crash_and_recover();
        }
        expect(document_->content(), steps_[position_]);
        expect(ProjectFolder::open(path_)->content(), saved_);
        RC_ASSERT(document_->is_modified() == (saved_ != steps_[position_]));
    }

private:
    void edit() {
        auto shoal = steps_[position_];
        const auto id = *rc::gen::element<std::string>("a", "b", "c");
        const auto key = key_of("fish/" + id);
        const auto& content = document_->content();
        if (!shoal.contains(id)) {
            shoal[id];
            document_->apply(*add_record(content, key, Value::Object{}));
        } else if (*rc::gen::resize(100, rc::gen::inRange(0, 8)) == 0) {
            shoal.erase(id);
            document_->apply(*delete_records(content, std::array{key}));
        } else {
            const auto [field, values] = *rc::gen::elementOf(values_by_field());
            const auto& value = shoal[id][field] = *rc::gen::elementOf(values);
            document_->apply(Assignment{key, {field}, json(value)});
        }
        note(shoal);
    }

    void note(const Shoal& shoal) {
        if (shoal != steps_[position_]) {
            steps_.resize(++position_);
            steps_.push_back(shoal);
        }
    }

    void reopen() {
        autosaver_.reset();
        document_ = std::make_unique<Document>();
        autosaver_ = std::make_unique<Autosaver>(*document_);
        document_->open(ProjectFolder::open(path_).value());
        steps_ = {saved_};
        position_ = 0;
    }

    void crash_and_recover() {
        const auto before = steps_[position_];
        RC_ASSERT(autosaver_->flush());
        reopen();
        for (const auto& autosave : Autosave::abandoned(path_)) {
            document_->apply(merge(document_->content(), autosave->read().value()).edit);
            autosave->discard();
        }
        note(before);
    }

    static void expect(const Snapshot& content, const Shoal& shoal) {
        RC_ASSERT(content.all_records().size() == shoal.size() + 2);
        RC_ASSERT(*content.find(key_of("spots/pond"))->written().find("fish") == json(R"(["lost"])"));
        for (const auto& [id, fields] : shoal) {
            const auto& written = content.find(key_of("fish/" + id))->written();
            RC_ASSERT(written.object()->size() == fields.size());
            for (const auto& [field, value] : fields) {
                RC_ASSERT(*written.find(field) == json(value));
            }
        }
    }

    Sandbox sandbox_;
    QString path_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Autosaver> autosaver_;
    Shoal saved_;
    std::vector<Shoal> steps_;
    std::size_t position_ = 0;
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs between workdays.
    void no_run_of_edits_undos_saves_and_crashes_changes_a_value_even_with_decimal_commas() {
        const QTemporaryDir locales;
        QCOMPARE(
            run_program("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}).status,
            0);
        qputenv("LOCPATH", locales.path().toUtf8());
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
        QLocale::setDefault(QLocale::German);
        const bool holds = rc::check([] {
            Workday day;
            for (int step = 0; step < 25; ++step) {
                day.act();
            }
        });
        QLocale::setDefault(QLocale::system());
        QVERIFY(std::setlocale(LC_ALL, "C") != nullptr);
        QVERIFY(holds);
    }
    // NOLINTEND(concurrency-mt-unsafe)
};

CREEL_SUITE(DocumentTest);

} // namespace creel::test

#include "document_test.moc"
