#include "content/model/findings/newer_format.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/project.h"

namespace creel {

Result<> refuse_newer_format(const Value& fields, const std::string& file) {
    const auto* format = fields.find("format");
    const auto number = format != nullptr ? format->decimal() : std::nullopt;
    if (number && *number >= Decimal::whole(Project::current_format + 1)) {
        return file_fault(
            codes::newer_format, file,
            {phrase(
                 "This is format %1, and this version of Creel reads up to format %2. Use a newer version."),
             {*number, Project::current_format}},
            format->line());
    }
    return {};
}

} // namespace creel
