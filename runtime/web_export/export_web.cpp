#include "runtime/web_export/export_web.h"

#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/model/support/sha256.h"
#include "content/store/disk.h"
#include "runtime/web_export/web_files.h"
#include "runtime/web_export/web_game.h"

#include <QDir>

#include <algorithm>
#include <cerrno>

namespace creel {
namespace {

/// A browser holds the page's text several times over.
constexpr std::size_t most_bytes_in_a_page = 100 * limits::mebibyte;

/// It ends in its own digest, which tells whether a studio has changed it since.
std::string signed_page(std::string page) {
    const auto digest = sha256(page);
    return std::move(page) + "<!-- " + digest + " -->\n";
}

bool is_unedited_page(const QString& path) {
    const auto page = with_lf(read_file(path, 2 * most_bytes_in_a_page).value_or(""));
    return page == signed_page(page.substr(0, page.rfind("<!-- ")));
}

bool is_web_zip(const QString& path) {
    const auto zip =
        open_pack_file(path).and_then([](ByteSource bytes) { return ZipReader::open(std::move(bytes), {}); });
    return zip && std::ranges::is_permutation(zip->entries(), web_files::all, {}, &ZipReader::Entry::path,
                                              [](const char* name) { return std::string(name); });
}

/// A file that a studio has changed since the last export is its own.
std::vector<Output> folder_outputs(const QDir& folder, Entries site, Output pack) {
    const auto listed = read_file(folder.filePath(web_files::worker), limits::record_bytes).value_or("");
    const auto is_listed = [listed](const QString& path) {
        const auto bytes = read_file(path, limits::pack_bytes);
        // Git may have changed the line ends.
        return bytes && (listed.find(sha256(*bytes)) != std::string::npos ||
                         listed.find(sha256(with_lf(*bytes))) != std::string::npos);
    };
    std::vector<Output> outputs;
    for (auto& [name, bytes] : site) {
        outputs.push_back({folder.filePath(QString::fromStdString(name)), std::move(bytes),
                           name == web_files::worker ? begins_with_mark(web_player_mark)
                           : name == web_files::pack ? std::move(pack.is_earlier)
                                                     : is_listed});
    }
    return outputs;
}

Result<> write_web_game(const WebRuntime& runtime, const Snapshot& content, Output pack, Force force) {
    const auto path = pack.path;
    auto bytes = std::move(pack.bytes).value_or("");
    switch (web_form_of(path)) {
    case WebForm::page:
        if (bytes.size() > most_bytes_in_a_page) {
            return tl::unexpected(Failure{
                .cause = Failure::Cause::content,
                .message = {
                    phrase(
                        "The pack is larger than %1 MiB, which is the limit for a single page. Export a folder or a .zip."),
                    {most_bytes_in_a_page / limits::mebibyte}}});
        }
        return write_output({path, signed_page(web_page(runtime, content, bytes)), is_unedited_page}, force);
    case WebForm::zip:
        return make_zip(web_site(runtime, content, std::move(bytes))).and_then([&](std::string zip) {
            return write_output({path, std::move(zip), is_web_zip}, force);
        });
    case WebForm::folder:
        break;
    }
    return write_outputs(folder_outputs(path, web_site(runtime, content, std::move(bytes)), std::move(pack)),
                         force);
}

} // namespace

WebForm web_form_of(const QString& path) {
    const auto ends_in = [&path](const char* suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); };
    return ends_in(".zip")                       ? WebForm::zip
           : ends_in(".html") || ends_in(".htm") ? WebForm::page
                                                 : WebForm::folder;
}

Result<Exported> export_web(const Snapshot& content, const QString& path, const ExportOptions& options,
                            const Progress& progress) {
    if (path.isEmpty()) {
        return io_failure(phrase("Cannot write %1: %2."), "\"\"", ENOENT);
    }
    const auto runtime = read_web_runtime();
    auto checked = runtime.and_then(
        [&](const WebRuntime& /*found*/) { return check_for_export(content, options, progress); });
    if (!checked) {
        return tl::unexpected(std::move(checked.error()));
    }
    return make_pack(checked->content, path).and_then([&](PackFile pack) {
        return write_web_game(*runtime, checked->content, std::move(pack.output), options.force).map([&] {
            return Exported{std::move(pack.manifest), std::move(checked->findings)};
        });
    });
}

} // namespace creel
