#pragma once

#include "content/model/snapshot.h"
#include "content/store/failure.h"
#include "content/store/zip_archive.h"

namespace creel {

class Prover;

/// A page for the project, each kind and each record that a pack would hold, by path. It must have no errors.
Entries guide_pages(const Snapshot& content, Prover& prover);

/// Writes all of the pages or none. The folder must be new, empty, or hold nothing but an earlier guide.
Result<> write_guide(const Entries& pages, const QString& folder);

} // namespace creel
