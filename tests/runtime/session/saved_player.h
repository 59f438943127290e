#pragma once

#include "content/model/game_id.h"
#include "runtime/pipeline/saves/open_save.h"
#include "tests/runtime/session/session_driver.h"
#include "tests/support/fixtures.h"

namespace creel::test {

/// A game at its title, which saves in a file.
struct SavedPlayer : SessionDriver {
    SavedPlayer(const Files& files, const SaveFile& save) {
        const auto content = content_of(files);
        session.open(content, std::make_unique<OpenSave>(save, game_id(content)));
    }
};

} // namespace creel::test
