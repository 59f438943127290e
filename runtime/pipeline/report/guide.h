#pragma once

#include "content/model/findings/failure.h"
#include "content/model/snapshot.h"
#include "content/pack/zip_archive.h"

#include <QString>

namespace creel {

class Prover;

/// A page for the project, each kind and each record that a pack would hold, by path. It must have no errors.
Entries guide_pages(const Snapshot& content, Prover& prover);

/// Writes all of the pages or none. It removes those of an earlier guide, and leaves other files alone. A
/// folder that has any is `occupied`.
Result<> write_guide(const Entries& pages, const QString& folder, Force force = Force::no);

} // namespace creel
