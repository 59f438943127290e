#include "content/reference/field_reference.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_page_in_the_docs_is_current() {
        QVERIFY2(
            read_text(CREEL_SOURCE_DIR "/docs/reference.md") == field_reference(),
            "docs/reference.md is not what the field tables say. Run scripts/reference, and commit the result.");
    }

    void a_row_has_the_type_range_unit_and_default() {
        const auto page = QString::fromStdString(field_reference());
        QVERIFY(page.contains("| `beat_ms` | whole number, 20 to 60000 ms | `1500` | *Beat.* How long"));
        QVERIFY(page.contains("| `beat_ms` | whole number, 20 to 60000 ms | inherited |"));
        QVERIFY(page.contains("| `hooking` | `dive`, `bait`, `dice`, `range` | **required** |"));
        QCOMPARE(page.count("| `former_ids` |"), 1);
    }
};

CREEL_SUITE(ReferenceTest);

} // namespace creel::test

#include "reference_test.moc"
