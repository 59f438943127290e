#pragma once

#include "content/model/findings/failure.h"

#include <QString>

namespace creel {

/// The path of another of Creel's programs: the one beside this program, or else one on the PATH.
/// `missing` has the program for %1, and its package for %2.
Result<QString> find_sibling(
    const QString& name,
    Phrase missing = phrase("%1 is neither beside the editor nor on the PATH. Install the package %2."));

} // namespace creel
