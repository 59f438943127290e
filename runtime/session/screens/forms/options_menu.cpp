#include "runtime/session/screens/forms/options_menu.h"

#include <algorithm>

namespace creel {
namespace {

void add_toggle(RowList& list, const char* id, const std::string& title, bool Settings::* which) {
    auto& preferences = list.context.preferences;
    const bool is_on = preferences.settings().*which;
    list.add({.id = id,
              .title = title,
              .verb = is_on ? list.tr("On") : list.tr("Off"),
              .act = [&preferences, which] { preferences.toggle(which); },
              .is_marked = is_on});
}

void add_volume(RowList& list, const char* id, const std::string& title, int Settings::* which) {
    auto& preferences = list.context.preferences;
    list.add({.id = id,
              .title = title,
              .verb = std::to_string(preferences.settings().*which),
              .step = [&preferences, which](int by) {
                  preferences.change([&](Settings& settings) {
                      settings.*which = std::clamp(settings.*which + by, 0, Settings::full_volume);
                  });
              }});
}

bool is_of_gamepad(const std::string& name) {
    return name.starts_with(Bindings::gamepad);
}

} // namespace

std::string key_words(const Context& context, const std::string& usual) {
    const auto& tr = context.tr;
    const auto key = context.preferences.bindings().key_for(usual);
    // Not translated: the session's names of keys.
    for (const auto& [name, words] : {std::pair<const char*, std::string>{"Space", tr("Space")},
                                      {"Enter", tr("Enter")},
                                      {"Left", "←"},
                                      {"Right", "→"},
                                      {"Up", "↑"},
                                      {"Down", "↓"}}) {
        if (key == name) {
            return words;
        }
    }
    return is_of_gamepad(key) ? key.substr(Bindings::gamepad.size()) : key;
}

void OptionsMenu::open() {
    turn_to(Page::comfort);
}

void OptionsMenu::turn_to(std::optional<Page> page) {
    page_ = page;
    binding_.clear();
    rows_.forget();
}

bool OptionsMenu::take_binding(Preferences& preferences, const std::string& pressed) {
    const auto usual = std::exchange(binding_, {});
    // Not translated: these keep their meaning, so that every menu can be left and walked.
    const bool is_fixed = pressed == "Escape" || pressed == "F12" || pressed == "PadLeft" ||
                          pressed == "PadRight" || pressed == "PadUp" || pressed == "PadDown";
    if (!usual.empty() && !is_fixed && is_of_gamepad(usual) == is_of_gamepad(pressed)) {
        auto bindings = preferences.bindings();
        bindings.bind(usual, pressed);
        preferences.change([&bindings](Settings& settings) { settings.bindings = bindings.text(); });
    }
    return !usual.empty();
}

Element OptionsMenu::build(const Context& context) {
    if (!page_) {
        return {};
    }
    RowList list(context, nullptr);
    page_ == Page::comfort ? add_comfort_rows(list) : add_key_rows(list);
    rows_.follow(list.rows);
    const auto width = std::min(context.size.x - 16, 400.F);
    const auto back = [this] { turn_to(page_ == Page::keys ? std::optional(Page::comfort) : std::nullopt); };
    auto sheet =
        panel(0xff, sheet_heading(context.tr, list.title, back),
              rows_.list(page_ == Page::keys ? "key_rows" : "comfort_rows", context.tr, list.rows, width)
                  .grow())
            .gap(5)
            .padding(6, 6)
            .size(width, std::min(context.size.y - 16, 600.F))
            .at(corner::middle);
    auto whole = group(Element::Kind::modal, Layout::Flow::stack, std::move(sheet))
                     .id("options")
                     .spoken(list.title)
                     .fill({{0x000000}, 0x90});
    rows_.bind_keys(whole, list.rows);
    whole.bind("Escape", back);
    return whole;
}

void OptionsMenu::add_comfort_rows(RowList& list) {
    const auto& tr = list.tr;
    auto& preferences = list.context.preferences;
    list.title = tr("Settings");
    add_toggle(list, "sound", tr("Sound"), &Settings::sound);
    add_volume(list, "volume", tr("Volume"), &Settings::volume);
    add_volume(list, "music_volume", tr("Music and ambience"), &Settings::music_volume);
    add_toggle(list, "reduced_motion", tr("Reduced motion"), &Settings::reduced_motion);
    add_toggle(list, "large_text", tr("Larger text"), &Settings::large_text);
    add_toggle(list, "hints", tr("Lessons"), &Settings::hints);
    if (list.context.game.is_standalone()) {
        if (list.context.platform.abilities().fills_screen) {
            add_toggle(list, "full_screen", tr("Full screen"), &Settings::full_screen);
        }
        list.add({.id = "language",
                  .title = tr("Language"),
                  .verb = preferences.language_name(),
                  .act = [&preferences] { preferences.next_language(); }});
    }
    list.add({.id = "keys", .title = tr("Keys and gamepad"), .verb = tr("Open"), .act = [this] {
                  turn_to(Page::keys);
              }});
}

void OptionsMenu::add_key_rows(RowList& list) {
    const auto& tr = list.tr;
    auto& preferences = list.context.preferences;
    const auto add = [&](const std::string& usual, const std::string& title) {
        const bool is_asked = binding_ == usual;
        list.add({.id = "bind:" + usual,
                  .title = title,
                  .note = !is_asked              ? ""
                          : is_of_gamepad(usual) ? tr("Press a button…")
                                                 : tr("Press a key…"),
                  .verb = is_asked ? "?" : key_words(list.context, usual),
                  .act = [this, usual] { binding_ = usual; }});
    };
    list.title = tr("Keys and gamepad");
    list.heading(tr("While fishing"));
    // Not translated: the session's names of keys and buttons.
    add("Left", tr("Steer left"));
    add("Right", tr("Steer right"));
    add("Space", tr("Wait, or strike"));
    for (const auto kind : all_yanks) {
        add(std::to_string(static_cast<int>(kind) + 1), tr("Yank: %1", tr(choice_of(kind).label)));
    }
    for (std::size_t point = 0; point < 4; ++point) {
        add(block_point_name(point), tr("Block point %1", block_point_name(point)));
    }
    add("X", tr("Flee"));
    add("P", tr("Pause"));
    list.heading(tr("Gamepad"));
    add("PadA", tr("Press the chosen button"));
    add("PadB", tr("Back"));
    add("PadX", tr("Wait, or strike"));
    add("PadStart", tr("Pause"));
    list.heading(tr("In menus"));
    list.add(
        {.title = tr("Arrows, Enter and Esc"),
         .detail = tr(
             "↑ and ↓ choose, Enter acts, and Esc goes back. ← and →, or 1 to 6, turn the page. M mutes, and F12 reports a bug.")});
    list.add(
        {.id = "reset_keys", .title = tr("The usual keys"), .verb = tr("Restore"), .act = [&preferences] {
             preferences.change([](Settings& settings) { settings.bindings.clear(); });
         }});
}

} // namespace creel
