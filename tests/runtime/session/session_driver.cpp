#include "tests/runtime/session/session_driver.h"

#include "runtime/core/ticks.h"

#include <algorithm>

namespace creel::test {
namespace {

void add_words(const Element& element, std::string& words) {
    if (element.kind == Element::Kind::text) {
        words += element.words + '\n';
    }
    for (const auto& child : element.children) {
        add_words(child, words);
    }
}

} // namespace

bool SessionDriver::press(const std::string& id) {
    const auto* interlude = find("interlude");
    if (const auto* element = interlude != nullptr ? interlude->find(id) : find(id);
        id.empty() || element == nullptr || !element->is_enabled) {
        return false;
    }
    presses.emplace_back(platform.clock_ms, id);
    session.take(Command::press(id));
    session.take({Command::Type::release, id});
    return true;
}

bool SessionDriver::press_all(std::initializer_list<const char*> ids) {
    return std::ranges::all_of(ids, [this](const char* id) { return press(id); });
}

void SessionDriver::pause() {
    for (int ticks = 0; ticks < ticks_per_second * 3 / 5; ++ticks) {
        tick();
    }
}

bool SessionDriver::go_on() {
    const auto is_over = [this] { return find("interlude") == nullptr; };
    for (int tries = 0; tries < 100 && !is_over(); ++tries) {
        pause();
        static_cast<void>(is_over() || press("pace_real") || press("skip") || press("next"));
    }
    if (game.stage() == Stage::result) {
        pause();
    }
    return is_over();
}

bool SessionDriver::play(std::initializer_list<const char*> ids) {
    return std::ranges::all_of(ids, [this](const char* id) { return go_on() && press(id); }) && go_on();
}

void SessionDriver::keys(std::string_view names) {
    Element listed;
    listed.bind(names, nullptr);
    for (const auto& [name, action] : listed.keys) {
        session.take(Command::key(name));
        session.take({Command::Type::key_up, name});
    }
}

bool SessionDriver::type(const std::string& field, const std::string& text) {
    return session.take({Command::Type::edit, field, text});
}

void SessionDriver::resize(float width, float height) {
    session.take({.type = Command::Type::resize, .area = {.size = {width, height}}});
}

void SessionDriver::tick() {
    platform.clock_ms += tick_ms;
    // A hair more, so that rounding never costs the tick.
    session.advance(1.000001 / ticks_per_second);
}

bool SessionDriver::wait_until(const std::function<bool()>& is_done) {
    for (int ticks = 0; ticks < 600 * ticks_per_second && !is_done(); ++ticks) {
        tick();
    }
    return is_done();
}

bool SessionDriver::wait_for(Stage stage) {
    return wait_until([&] { return game.stage() == stage; });
}

std::string SessionDriver::words(const std::string& id) {
    std::string all;
    if (const auto* element = id.empty() ? &session.screen().root : find(id)) {
        add_words(*element, all);
    }
    return all;
}

} // namespace creel::test
