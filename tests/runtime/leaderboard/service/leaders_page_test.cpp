#include "tests/runtime/leaderboard/support/browser.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

namespace creel::test {

class LeadersPageTest : public QObject {
    Q_OBJECT

    BothDatabases databases_;
    Browser browser_;

    bool fits_the_phone() {
        return browser_.evaluate("[innerWidth, document.documentElement.scrollWidth]") ==
                   Value(Value::List{Browser::width, Browser::width}) &&
               browser_.evaluate("[...document.links].every(link => link.offsetHeight >= 44)") == Value(true);
    }

    Value rows() { return browser_.evaluate("document.querySelectorAll('tbody tr').length"); }

private Q_SLOTS:
    void initTestCase_data() { BothDatabases::add_rows(); }

    void a_phone_pages_through_a_leaderboard_and_chooses_a_spot() {
        ServerFixture fixture(databases_.next());
        fill_leaderboard(fixture.database, "pond", 60, 2500);
        auto guest = fixture.diver();
        guest.dive("pond", "Heron");
        const auto ranking = guest.get("/api/leaders?spot=pond");
        browser_.set_dark(false);
        browser_.open(fixture.server->url() + "/leaders");
        QCOMPARE(browser_.text_of("[aria-current]"), "Mill Pond");
        QCOMPARE(browser_.text_of("caption"), "The best dives of 61 anglers");
        QCOMPARE(rows(), Value(25));
        QCOMPARE(
            browser_.text_of("tbody tr"),
            QString("1 %1 %2").arg(
                ranking.text({"leaders", 0UL, "name"}).c_str(),
                QLocale(QLocale::English).toString(qlonglong{ranking.number({"leaders", 0UL, "score"})})));
        QCOMPARE(browser_.text_of(".mine"), "");
        QVERIFY(fits_the_phone());
        browser_.keep_picture("light");

        browser_.set_cookie(guest.cookie);
        browser_.tap("Next");
        QCOMPARE(browser_.text_of(".pages"), "Previous Page 2 of 3 Next");
        QCOMPARE(browser_.text_of(".mine"), QString("%1 Heron You %2")
                                                .arg(ranking.number({"me", "rank"}))
                                                .arg(ranking.number({"me", "score"})));
        QVERIFY(fits_the_phone());
        browser_.evaluate("scrollTo(0, 9999)");
        browser_.keep_picture("foot");
        browser_.tap("Next");
        QCOMPARE(browser_.text_of(".pages"), "Previous Page 3 of 3");
        QCOMPARE(rows(), Value(11));

        browser_.tap("High Tarn");
        QCOMPARE(browser_.text_of("main h2"), "No dives yet");
        QVERIFY(fits_the_phone());
        browser_.keep_picture("empty");
        browser_.open(fixture.server->url() + "/?spot=pond&page=9");
        browser_.tap("Previous");
        QCOMPARE(rows(), Value(11));
        QCOMPARE(browser_.complaints(), "");
    }

    void names_stay_text_in_light_and_dark_and_no_script_can_run() {
        const std::string markup = "<img src=x onerror=a()>";
        ServerFixture fixture(databases_.next(), {},
                              with_field(quick_dives(), "spots/pond", {"name"}, '"' + markup + '"'));
        const std::vector<std::string> names{markup, "</bdi><b>&lt;\"'{}%1", std::string(24, 'W'), "سمكة 12",
                                             "Żaba"};
        std::vector<std::pair<Diver, PlayedRun>> entrants;
        for (const auto& name : names) {
            auto& [guest, run] = entrants.emplace_back(fixture.diver(), PlayedRun());
            run = guest.begin("pond", name);
        }
        for (auto& [guest, run] : entrants) {
            QCOMPARE(guest.submit(run).verdict(), "200");
        }
        browser_.open(fixture.server->url() + "/leaders?spot=pond");
        const auto shown =
            browser_.evaluate("[...document.querySelectorAll('bdi')].map(name => name.textContent)");
        QVERIFY(std::ranges::is_permutation(*shown.list(), Value::List(names.begin(), names.end())));
        QCOMPARE(browser_.text_of("[aria-current]").toStdString(), markup);
        QCOMPARE(browser_.evaluate("document.querySelectorAll('img, b, script').length"), Value(0));
        QVERIFY(fits_the_phone());

        const auto* is_dark =
            "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 64 && getComputedStyle(document.body).color.match(/\\d+/)[0] > 192";
        for (const bool dark : {false, true}) {
            browser_.set_dark(dark);
            QCOMPARE(browser_.evaluate(is_dark), Value(dark));
        }
        browser_.keep_picture("dark");
        QCOMPARE(browser_.complaints(), "");

        // Were markup ever to slip through, the policy would stop it.
        QCOMPARE(
            browser_.evaluate(
                "new Promise(done => { document.addEventListener('securitypolicyviolation', event => done(event.effectiveDirective));"
                "document.body.insertAdjacentHTML('beforeend', '<img src=data:, onerror=window.ran=1>'); })"),
            Value("script-src-attr"));
        QCOMPARE(browser_.evaluate("window.ran ?? null"), Value());
        QVERIFY(browser_.complaints().contains("Content Security Policy"));

        browser_.open(fixture.server->url() + "/leaders?spot=%3Cb%3Esea");
        QVERIFY(browser_.text_of("main").contains("<b>sea"));
        QVERIFY(browser_.complaints().contains("404"));
    }
};

CREEL_SUITE(LeadersPageTest);

} // namespace creel::test

#include "leaders_page_test.moc"
