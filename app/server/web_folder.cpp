#include "app/server/web_folder.h"

#include "content/model/limits.h"
#include "content/store/disk.h"
#include "runtime/web_export/web_files.h"

#include <QDir>

namespace creel::leaderboard {

Result<StaticFiles> read_web_folder(const QString& folder, const Pack& ranked) {
    StaticFiles files;
    for (const std::string name : web_files::all) {
        const auto path = QDir(folder).filePath(QString::fromStdString(name));
        auto bytes = read_file(path, limits::pack_bytes);
        if (!bytes) {
            return io_failure(phrase("Cannot read %1: %2. --web takes a folder that creel export-web wrote."),
                              path.toStdString(), bytes.error().number);
        }
        if (name == web_files::pack) {
            const auto pack = read_pack(ByteSource::of(*bytes), path.toStdString());
            if (!pack) {
                return tl::unexpected(pack.error());
            }
            if (pack->manifest.hash() != ranked.manifest.hash()) {
                return tl::unexpected(Failure{
                    .cause = Failure::Cause::content,
                    .message = {
                        phrase(
                            "%1 is not the pack that is ranked, so none of its dives would count. Leave out PACK."),
                        {path.toStdString()}}});
            }
        } else if (const auto place =
                       name == web_files::page ? bytes->find(" data-core=\"") : std::string::npos;
                   place != std::string::npos) {
            bytes->insert(place, " data-leaderboard=\"./\"");
        }
        files.put(name, std::move(*bytes));
    }
    return files;
}

} // namespace creel::leaderboard
