#include "editor/panels/preview_panel.h"
#include "runtime/player/player_window.h"
#include "tests/support/drawing_count.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

namespace creel::test {

class IdleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void an_editor_that_is_left_alone_draws_nothing_until_the_next_edit() {
        OpenEditor editor;
        QTRY_VERIFY(editor.window.preview().player() != nullptr);
        DrawingCount drawings(*editor.window.preview().player());
        const auto edit = [&editor](int points) {
            editor.document().apply({key_of("fish/marlin"), {"points"}, points});
        };
        edit(51);
        QTRY_VERIFY(drawings.during(200) > 0);
        QTRY_VERIFY_WITH_TIMEOUT(drawings.during(1000) == 0, 90'000);
        // Longer than the period of any timer that the editor keeps.
        QCOMPARE(drawings.during(3000), 0);
        edit(52);
        QTRY_VERIFY(drawings.during(200) > 0);
    }
};

CREEL_SUITE(IdleTest);

} // namespace creel::test

#include "idle_test.moc"
