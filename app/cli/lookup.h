#pragma once

#include "app/cli/command.h"

namespace creel::cli {

/// A kind by its folder's name, with or without the plural's s. An unknown one is wrong usage.
Result<const Kind*> kind_named(std::string_view key);

/// Names the nearest id if there is no such record.
Result<RecordPtr> record_named(const Snapshot& content, const Kind& kind, std::string_view id);

/// The same, refusing a record that has an error in itself or in anything that it uses.
Result<RecordPtr> playable_record(const Snapshot& content, const Kind& kind, std::string_view id);

/// Exit status 1.
tl::unexpected<Failure> bad_input(Message message, Findings findings = {});

/// Exit status 2.
tl::unexpected<Failure> bad_usage(Message message);

/// The errors of files that could not be read at all.
Findings broken_files(std::span<const RecordPtr> records);

} // namespace creel::cli
