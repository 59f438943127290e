#include "app/cli/command.h"

namespace creel::cli {

Command export_table_command() {
    return {"export-table", "Not built yet", {}, nullptr};
}

} // namespace creel::cli
