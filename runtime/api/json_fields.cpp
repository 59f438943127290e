#include "runtime/api/json_fields.h"

#include <algorithm>
#include <locale>
#include <sstream>

namespace creel::api {

double number_in(const Value& object, std::string_view key, double most) {
    const auto* member = object.find(key);
    std::istringstream digits(member != nullptr && member->number() != nullptr ? member->number()->digits
                                                                               : "0");
    // The host may have set a locale with a decimal comma.
    digits.imbue(std::locale::classic());
    double number = 0;
    digits >> number;
    return std::clamp(number, -most, most);
}

} // namespace creel::api
