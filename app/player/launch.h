#pragma once

#include "content/store/pack_file.h"
#include "runtime/live/pairing.h"
#include "runtime/pipeline/saves/save_file.h"

#include <QUrl>

namespace creel::player {

/// What the command line asks for.
struct Launch {
    /// Only a live link does without.
    std::optional<Pack> pack;
    /// Empty for the usual one.
    QString save;
    std::optional<QUrl> server;
    std::optional<LiveAddress> editor;
    QString pairing_code;
    QString language;

    SaveFile save_for(const Snapshot& content) const;
};

/// Needs no display, so that help and refusals also reach a script. Otherwise gives the exit status.
tl::expected<Launch, int> launch_from_arguments(int argc, char** argv);

/// On standard error.
void warn(const QString& reason);
/// Says why there, and gives the status back.
int fail(const QString& reason, int status);

QString in_data_folder(const QString& name);

} // namespace creel::player
