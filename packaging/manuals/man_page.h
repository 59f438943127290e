#pragma once

#include "packaging/manuals/usage.h"

namespace creel::manuals {

/// For section 1. `call` is what is typed: `creel`, or `creel check`.
QString man_page(const Usage& usage, const QString& call, const QStringList& see_also);

} // namespace creel::manuals
