#pragma once

#include "content/model/findings/finding.h"

#include <QString>

namespace creel::cli {

/// A SARIF 2.1.0 log of the findings of `checked`, which is a project or a pack as the command line names it.
Value sarif_log(const Findings& findings, const QString& checked);

} // namespace creel::cli
