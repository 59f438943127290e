#include "editor/window/help/topics.h"

#include "content/reference/field_reference.h"
#include "editor/inspector/field_row.h"
#include "editor/widgets/query_box.h"
#include "runtime/language/text.h"

namespace creel {

const std::map<QString, QString>& topics_by_name() {
    // The project tree has none, so that F1 there explains the page that it has opened.
    static const std::map<QString, QString> topics{
        {"welcome", "tutorial.md"},
        {"depth_page", "designers-guide.md#depth-bands"},
        {"map_page", "designers-guide.md#spot-map"},
        {"boss_page", "designers-guide.md#boss"},
        {"bait_page", "designers-guide.md#bait"},
        {"equipment_page", "designers-guide.md#gear"},
        {"world_page", "designers-guide.md#world"},
        {"table_page", "designers-guide.md#tables"},
        {"balance_page", "balance.md#the-balance-page"},
        {"settings_page", "reference.md#project"},
        {"assets_page", "art.md#the-assets-page"},
        {"languages_page", "languages.md#translating-your-content"},

        {"player_dock", "designers-guide.md#the-player"},
        {"inspector_dock", "designers-guide.md#the-inspector"},
        {"problems_dock", "designers-guide.md#problems"},
        {"history_dock", "designers-guide.md#history"},
        {"timeline_dock", "playtesting.md#the-timeline"},
        {"playtests_dock", "playtesting.md#playtests"},
        {"live_dock", "playtesting.md#the-live-link"},

        {"new_project_dialog", "tutorial.md#1-make-a-project"},
        {"naming_dialog", "designers-guide.md#records"},
        {"paste_dialog", "teamwork.md#copying-records"},
        {"suggestions_dialog", "designing-a-boss.md#suggestions"},
        {"generate_dialog", "designing-a-boss.md#generating-a-map"},
        {"export_dialog", "designers-guide.md#exporting"},
        {"browser_dialog", "web.md#play-in-a-browser"},
        {"merge_dialog", "designers-guide.md#changes-on-disk"},
        {"recovery_dialog", "designers-guide.md#after-a-crash"},
        {"import_table_dialog", "spreadsheets.md#in-the-editor"},
        {"map_import_dialog", "tiled.md#importing"},
        {"scenario_dialog", "playtesting.md#set-up-a-moment"},
        {"playtest_dialog", "playtesting.md#playtests"},
        {"bug_report_dialog", "playtesting.md#bug-reports"},
        {"leaderboard_dialog", "ranked-play.md#in-the-editor"},
        {"local_server", "ranked-play.md#in-the-editor"}};
    return topics;
}

Topic topic_of(const Field& field) {
    const auto anchor = to_qt(reference_anchor(field));
    return anchor.isEmpty() ? Topic{"own-game.md", "tags-notes-and-custom-fields"}
                            : Topic{"reference.md", anchor, to_qt(field.key)};
}

std::optional<Topic> topic_of(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto* row = qobject_cast<const FieldRow*>(widget)) {
            return topic_of(row->field());
        }
        if (dynamic_cast<const QueryBox*>(widget) != nullptr) {
            return Topic{"finding.md", {}};
        }
        if (const auto named = topics_by_name().find(widget->objectName()); named != topics_by_name().end()) {
            return Topic().follow(named->second);
        }
    }
    return std::nullopt;
}

} // namespace creel
