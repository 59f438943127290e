# Writes Cabin's two weights as a source file, so that every front end has them.
find_path(CREEL_FONT_FOLDER Cabin-Medium.otf PATHS /usr/share/fonts/opentype/cabin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
foreach(weight Medium Bold)
    file(READ "${CREEL_FONT_FOLDER}/Cabin-${weight}.otf" digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" ${weight} "${digits}")
endforeach()
file(CONFIGURE OUTPUT built_in_fonts.cpp @ONLY CONTENT [[
#include "runtime/session/fonts.h"

#pragma GCC diagnostic ignored "-Woverlength-strings"

creel::Fonts creel::built_in_fonts() {
    using namespace std::string_view_literals;
    return {"@Medium@"sv, "@Bold@"sv};
}
]])
