#include "app/cli/command.h"

namespace creel::cli {

Command import_map_command() {
    return {"import-map", "Not built yet", {}, nullptr};
}

} // namespace creel::cli
