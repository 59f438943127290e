#pragma once

#include "packaging/manuals/usage.h"

namespace creel::manuals {

QString bash_completion(const Usage& program);
QString zsh_completion(const Usage& program);
QString fish_completion(const Usage& program);

} // namespace creel::manuals
