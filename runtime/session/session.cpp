#include "runtime/session/session.h"

#include "runtime/core/career/road_map.h"
#include "runtime/session/input/gamepad_focus.h"
#include "runtime/session/input/touch_screen.h"
#include "runtime/session/screens/screens.h"

#include <glm/common.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace creel {
namespace {

struct KeySearch {
    /// Null if no element has the key.
    const Element::Action* action = nullptr;
    /// The modal that covers the rest, if any.
    const Element* modal = nullptr;
};

/// From the top down, and a child before its parent.
KeySearch find_key(const Element& element, const std::string& name) {
    for (const auto& child : std::views::reverse(element.children)) {
        if (const auto found = find_key(child, name); found.action != nullptr || found.modal != nullptr) {
            return found;
        }
    }
    const auto bound = std::ranges::find(element.keys, name,
                                         [](const auto& entry) -> const std::string& { return entry.first; });
    return {bound != element.keys.end() ? &bound->second : nullptr,
            element.kind == Element::Kind::modal ? &element : nullptr};
}

bool has_field(const Element& element) {
    return element.kind == Element::Kind::field || std::ranges::any_of(element.children, has_field);
}

/// −1 or 1 for a key that steers, and otherwise 0.
int steering_of(const std::string& key) {
    // Not translated: the names of keys.
    return key == "Left" || key == "A" ? -1 : key == "Right" || key == "D" ? 1 : 0;
}

/// It takes a copy, since acting makes the screen anew.
void run(Element::Action action) { // NOLINT(performance-unnecessary-value-param)
    if (action) {
        action();
    }
}

/// The key that does what a gamepad's button does, or null.
const char* key_for_button(const std::string& button, const Game& game, const Element& root) {
    // Not translated: the names of buttons and keys.
    if (button == "B") {
        // In a pause, Escape would give the cast up.
        return game.is_paused() && find_key(root, "P").action != nullptr ? "P" : "Escape";
    }
    if (button == "Start") {
        return game.stage() == Stage::playing ? "P" : "Escape";
    }
    return button == "A" ? "Enter" : button == "X" ? "Space" : nullptr;
}

} // namespace

struct Session::Parts {
    Parts(Game::Host host, Platform& machine) : platform(machine), game(host, machine) {}

    Context context() {
        const auto zoom = zoom_for(window, is_touch);
        return {game,
                preferences,
                platform,
                platform.translation(),
                scene,
                pictures,
                [this] { screens.report.open(); },
                window / zoom,
                zoom,
                is_touch};
    }

    Platform& platform;
    Game game;
    Preferences preferences{game, platform};
    std::optional<RankedPlay> ranked;
    std::optional<LeaderboardPages> pages;
    SceneMaker scene;
    FishPictures pictures;
    Screens screens{game, platform};
    Vec2 window{480, 720};
    bool is_touch = false;
    GamepadFocus focus;
    Screen screen;
    bool is_screen_stale = true;
    /// What to do when each pad that is down comes up, even if it has left the screen by then.
    std::map<std::string, Element::Action> held_pads;
    /// The pad that the pointer or a finger rests on, and what to tell when it leaves.
    std::string looked_at;
    std::function<void(bool)> on_look;
    std::vector<Cue> sounds;
    std::int64_t polled_second = 0;
    std::vector<Connection> connections;
};

Session::Session(Game::Host host, Platform& platform) : parts_(std::make_unique<Parts>(host, platform)) {
    auto& parts = *parts_;
    auto& career = parts.game.career_play();
    parts.connections = {parts.game.changed.connect([this] { follow_game(); }),
                         parts.game.happened.connect([this, &parts](const Event& event) {
                             parts.scene.react(parts.game.shown(), event);
                             parts.screens.popups.react(parts.context(), event);
                             sound(cue_for(event));
                         }),
                         parts.game.framed.connect([this, &parts](double seconds) {
                             parts.scene.advance(parts.game.shown(), static_cast<float>(seconds));
                             parts.screens.popups.advance(seconds);
                             // Only a cast's screen changes with time.
                             parts.game.stage() == Stage::playing ? refresh() : updated();
                         }),
                         career.changed.connect([this] { refresh(); }),
                         career.happened.connect([this, &career] {
                             sound(career.trouble() ? Cue::refusal : cue_for(career.news()));
                         }),
                         parts.preferences.changed.connect([this] { refresh(); })};
}

Session::~Session() {
    game().save_cast();
}

void Session::open(const Snapshot& content, std::unique_ptr<SaveStore> store) {
    if (const auto spots = content.records(Spot::kind()); is_sandbox(content)) {
        game().set_content(content, {.spot = spots.empty() ? "" : spots.front()->id()});
    } else {
        game().career_play().open(content, std::move(store));
    }
}

void Session::offer_leaderboard(std::string pack_hash, std::unique_ptr<ranked::Link> link) {
    auto& parts = *parts_;
    auto& play = parts.ranked.emplace(parts.game, parts.platform, std::move(pack_hash), std::move(link));
    auto& pages = parts.pages.emplace(play, parts.platform);
    parts.screens.ranked = &play;
    parts.screens.leaderboard.emplace(play, pages);
    parts.connections.push_back(play.changed.connect([this] { refresh(); }));
    parts.connections.push_back(pages.changed.connect([this] { refresh(); }));
    refresh();
}

void Session::set_link_status(LinkStatus status) {
    parts_->screens.link.set_status(std::move(status));
    refresh();
}

void Session::announce(Message news) {
    parts_->screens.link.announce(std::move(news));
    refresh();
}

bool Session::take(const Command& command) {
    auto& parts = *parts_;
    parts.game.wake();
    switch (command.type) {
    case Command::Type::gamepad:
    case Command::Type::gamepad_repeat:
    case Command::Type::gamepad_up:
        return take_gamepad(command);
    case Command::Type::key:
    case Command::Type::key_repeat:
    case Command::Type::key_up:
        return take_key(command);
    case Command::Type::press:
    case Command::Type::release:
    case Command::Type::edit:
        return take_press(command);
    case Command::Type::touch:
        return take_touch(command.name);
    case Command::Type::hover:
        look_at(command.name);
        break;
    case Command::Type::unhover:
        look_away(command.name);
        break;
    case Command::Type::point:
        if (parts.game.fight_progress() != nullptr) {
            parts.screens.fight.ask_about(parts.scene.board().cell_at(command.area.corner));
            refresh();
        } else {
            parts.game.aim_at(parts.scene.dive().feet_at(command.area.corner.x));
        }
        return true;
    case Command::Type::wake:
        break;
    case Command::Type::room:
        parts.scene.set_room(command.area);
        break;
    case Command::Type::resize:
        parts.window = glm::max(command.area.size, Vec2(1));
        parts.is_touch = command.is_touch;
        parts.scene.set_viewport(parts.window);
        break;
    case Command::Type::leave_window:
        parts.game.release_all();
        // The editor's own panels take the keyboard while a tester watches.
        if (parts.game.is_standalone()) {
            parts.game.set_paused(true);
        }
        break;
    }
    command.type == Command::Type::resize ? refresh() : updated();
    return true;
}

bool Session::take_key(const Command& command) {
    const auto& name = command.name;
    const auto direction = steering_of(name);
    if (command.type == Command::Type::key_up) {
        if (direction != 0) {
            game().hold(direction, Device::key, false);
        }
        return false;
    }
    const auto [action, modal] = find_key(screen().root, name);
    // Not translated: these two keys repeat.
    const bool counts = command.type == Command::Type::key || name == "Up" || name == "Down";
    if (action != nullptr && counts) {
        run(*action);
        refresh();
    } else if (modal != nullptr) {
        return action != nullptr || !has_field(*modal);
    } else if (direction != 0 && counts) {
        game().hold(direction, Device::key, true);
    }
    return action != nullptr || direction != 0;
}

bool Session::take_gamepad(const Command& command) {
    auto& focus = parts_->focus;
    const auto& name = command.name;
    // Not translated: the names of buttons and keys.
    const bool is_direction = name == "Left" || name == "Right" || name == "Up" || name == "Down";
    const bool is_shoulder = name == "Previous" || name == "Next";
    const bool is_repeat = command.type == Command::Type::gamepad_repeat;
    const bool is_up = command.type == Command::Type::gamepad_up;
    const bool is_running = game().stage() == Stage::playing && !game().is_paused();
    const auto id = focus.id();
    const bool has_focus = !id.empty() && screen().root.find(id) != nullptr;
    // As Enter, it would pause the fight.
    const bool seeks_focus =
        name == "A" && !is_repeat && !has_focus && is_running && game().fight_progress() != nullptr;
    if (is_up || (is_running && game().is_diving() && name != "Start" && name != "B")) {
        if (is_direction && steering_of(name) != 0) {
            game().hold(steering_of(name), Device::dpad, !is_up);
        }
    } else if (is_direction && find_key(screen().root, name).action != nullptr) {
        focus.clear();
        take_key({is_repeat ? Command::Type::key_repeat : Command::Type::key, name});
    } else if (is_direction || is_shoulder || seeks_focus) {
        move_focus(name);
    } else if (is_repeat) {
        return false;
    } else if (name == "A" && has_focus) {
        take_press(Command::press(id));
        take_press({Command::Type::release, id});
    } else if (const auto* key = key_for_button(name, game(), screen().root)) {
        take_key(Command::key(key));
    }
    refresh();
    return true;
}

void Session::move_focus(const std::string& button) {
    auto& focus = parts_->focus;
    // Not translated: the names of buttons.
    const auto by = button == "Left" || button == "Up" || button == "Previous" ? -1 : 1;
    button == "Up" || button == "Down" ? focus.step_line(screen().root, by) : focus.step(screen().root, by);
    look_at(focus.id());
}

bool Session::take_press(const Command& command) {
    auto& held = parts_->held_pads;
    if (command.type == Command::Type::release) {
        const auto pad = held.extract(command.name);
        run(pad ? pad.mapped() : nullptr);
        refresh();
        return !pad.empty();
    }
    const auto* element = command.name.empty() ? nullptr : screen().root.find(command.name);
    if (element == nullptr) {
        return false;
    }
    if (command.type == Command::Type::press) {
        if (element->on_release) {
            held[command.name] = element->on_release;
        }
        run(element->on_press);
    } else if (element->on_edit) {
        element->on_edit(command.text);
    }
    refresh();
    return true;
}

bool Session::take_touch(const std::string& id) {
    constexpr int longest_tap_ms = 350;
    const auto* element = screen().root.find(id);
    if (element == nullptr || !element->can_be_held) {
        return take_press(Command::press(id));
    }
    look_at(id);
    parts_->held_pads[id] = [this, id, down_ms = parts_->platform.now_ms()] {
        look_away(id);
        if (parts_->platform.now_ms() - down_ms <= longest_tap_ms) {
            take_press(Command::press(id));
        }
    };
    return true;
}

void Session::look_at(const std::string& id) {
    auto& parts = *parts_;
    look_away(parts.looked_at);
    if (const auto* element = screen().root.find(id); element != nullptr && element->on_look) {
        parts.looked_at = id;
        parts.on_look = element->on_look;
        parts.on_look(true);
        refresh();
    }
}

void Session::look_away(const std::string& id) {
    if (auto& parts = *parts_; parts.on_look && parts.looked_at == id) {
        std::exchange(parts.on_look, nullptr)(false);
        refresh();
    }
}

void Session::advance(double seconds) {
    auto& parts = *parts_;
    if (parts.ranked && parts.pages) {
        parts.ranked->poll();
        parts.pages->poll();
        // For the countdowns.
        const auto second = parts.platform.now_ms() / 1000;
        if (std::exchange(parts.polled_second, second) != second && parts.game.is_in_ranked()) {
            refresh();
        }
    }
    if (auto& link = parts.screens.link; link.is_announcing()) {
        link.advance(seconds);
        if (!link.is_announcing()) {
            refresh();
        }
    }
    if (seconds > 0) {
        parts.game.advance(seconds);
    }
}

bool Session::needs_frames() const {
    return game().needs_frames() || parts_->screens.link.is_announcing();
}

const Screen& Session::screen() {
    auto& parts = *parts_;
    if (std::exchange(parts.is_screen_stale, false)) {
        // The block points stand where the scene's camera has them.
        if (parts.game.stage() == Stage::playing && parts.game.shows_board()) {
            scene();
        }
        const auto context = parts.context();
        parts.screen = {parts.screen.number + 1, context.zoom, parts.screens.build(context)};
        parts.focus.mark(parts.screen.root);
        if (parts.is_touch) {
            fit_for_thumbs(parts.screen.root, context.zoom);
        }
    }
    return parts.screen;
}

const Scene& Session::scene() {
    auto shown = game().shown();
    shown.considered = parts_->screens.fight.considered();
    return parts_->scene.scene(shown);
}

std::vector<Cue> Session::take_sounds() {
    return std::exchange(parts_->sounds, {});
}

Game& Session::game() {
    return parts_->game;
}

const Game& Session::game() const {
    return parts_->game;
}

Preferences& Session::preferences() {
    return parts_->preferences;
}

RankedPlay* Session::ranked() {
    return parts_->ranked ? &*parts_->ranked : nullptr;
}

void Session::follow_game() {
    parts_->scene.follow(game().shown());
    if (game().is_paused() || game().stage() != Stage::playing) {
        parts_->screens.popups.clear();
    }
    refresh();
}

void Session::sound(std::optional<Cue> cue) {
    constexpr std::size_t most_waiting = 16;
    if (cue && game().is_standalone() && preferences().settings().sound &&
        parts_->sounds.size() < most_waiting) {
        parts_->sounds.push_back(*cue);
        updated();
    }
}

void Session::refresh() {
    parts_->is_screen_stale = true;
    updated();
}

} // namespace creel
