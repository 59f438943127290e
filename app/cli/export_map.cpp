#include "app/cli/command.h"

namespace creel::cli {

Command export_map_command() {
    return {"export-map", "Not built yet", {}, nullptr};
}

} // namespace creel::cli
