#include "content/store/disk.h"
#include "content/store/output.h"
#include "runtime/pipeline/report/guide.h"

#include <QDir>
#include <QSet>

#include <cerrno>

namespace creel {
namespace {

/// Lists the guide's files, so that a later guide replaces those and no others.
constexpr auto inventory = ".creel-guide";

} // namespace

Result<> write_guide(const Entries& pages, const QString& folder, Force force) {
    if (folder.isEmpty()) {
        return io_failure(phrase("Cannot write %1: %2."), "\"\"", ENOENT);
    }
    const QDir place(folder);
    const auto listed = read_file(place.filePath(inventory), std::size_t{1} << 26U);
    const auto names = QString::fromStdString(listed.value_or(std::string())).split('\n');
    const QSet<QString> earlier(names.begin(), names.end());
    const auto is_earlier = [&earlier](const QString& path) {
        const auto name = QFileInfo(path).fileName();
        return name == inventory || earlier.contains(name);
    };
    // The list goes first, so that no page of a guide that was cut short looks like a stranger's.
    std::vector<Output> outputs{{place.filePath(inventory), std::string(), is_earlier}};
    std::string own_names;
    for (const auto& [name, text] : pages) {
        own_names += name + '\n';
        outputs.push_back({place.filePath(QString::fromStdString(name)), text, is_earlier});
    }
    outputs.front().bytes = std::move(own_names);
    for (const auto& name : place.entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        // So that a mistyped folder is not littered with pages.
        if (force == Force::no && !earlier.contains(name)) {
            return occupied(place.filePath(name));
        }
        if (earlier.contains(name) && !pages.contains(name.toStdString())) {
            outputs.push_back({place.filePath(name), std::nullopt, is_earlier});
        }
    }
    return write_outputs(outputs, force);
}

} // namespace creel
