#include "app/cli/command.h"

namespace creel::cli {

Command import_table_command() {
    return {"import-table", "Not built yet", {}, nullptr};
}

} // namespace creel::cli
