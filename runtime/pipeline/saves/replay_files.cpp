#include "runtime/pipeline/saves/replay_files.h"

#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/store/output.h"

#include <cerrno>

namespace creel {
namespace {

Result<> write_with_first_key(Result<std::string> text, std::string_view key, const QString& path,
                              Force force) {
    if (!text) {
        return tl::unexpected(std::move(text.error()));
    }
    return write_output({path, std::move(*text), begins_with_mark('"' + std::string(key) + "\":")}, force);
}

} // namespace

Result<> write_bug_report(const Snapshot& content, const Run& run, const std::string& note,
                          const QString& path, Force force, const ReportOrigin& origin) {
    return write_with_first_key(bug_report_text(content, run, note, origin), bug_report_key, path, force);
}

Result<ReplayFile> read_replay_file(const QString& path) {
    const auto text = read_file(path, limits::save_bytes);
    const auto name = path.toStdString();
    if (!text) {
        return text.error().number == EFBIG
                   ? replay_too_large(name)
                   : io_failure(phrase("Cannot read the replay %1: %2."), name, text.error().number);
    }
    return read_replay_file(*text, name);
}

Result<> write_walkthroughs(std::span<const Walkthrough> walkthroughs, const Snapshot& content,
                            const QString& path, Force force) {
    return write_with_first_key(walkthroughs_text(walkthroughs, content), walkthrough_key, path, force);
}

std::optional<Result<WalkthroughReplay>> replay_walkthroughs(const Snapshot& content, const QString& path) {
    return replay_walkthroughs(content, read_file(path, limits::save_bytes).value_or(""), path.toStdString());
}

} // namespace creel
