#include "runtime/leaderboard/http/static_files.h"

#include "content/model/support/sha256.h"
#include "content/store/deflate.h"

#include <QRegularExpression>

namespace creel::leaderboard {
namespace {

std::string_view media_type_of(std::string_view name) {
    for (const auto& [suffix, type] : {std::pair{".html", "text/html; charset=utf-8"},
                                       {".js", "text/javascript; charset=utf-8"},
                                       {".json", "application/json"},
                                       {".png", "image/png"},
                                       {".txt", "text/plain; charset=utf-8"},
                                       {".wasm", "application/wasm"}}) {
        if (name.ends_with(suffix)) {
            return type;
        }
    }
    return "application/octet-stream";
}

bool takes_deflate(const Request& request) {
    static const QRegularExpression wanted(R"(\bdeflate\b(?!\s*;\s*q=0(\.0*)?\s*(,|$)))");
    return wanted.match(QString::fromStdString(request.header("Accept-Encoding"))).hasMatch();
}

} // namespace

void StaticFiles::put(const std::string& name, std::string bytes) {
    auto& file = files_[name];
    // Weak, since it stands for both encodings.
    file.tag = "W/\"" + sha256(bytes).substr(0, 16) + '"';
    file.deflated = std::make_shared<const std::string>(deflated(bytes));
    file.bytes = std::make_shared<const std::string>(std::move(bytes));
}

std::optional<Response> StaticFiles::answer(std::string_view name, const Request& request) const {
    const auto found = files_.find(name.empty() ? "index.html" : name);
    if (found == files_.end() || (request.method != "GET" && request.method != "HEAD")) {
        return std::nullopt;
    }
    const auto& file = found->second;
    Response response{
        .type = media_type_of(found->first),
        .headers = {{"Cache-Control", "no-cache"}, {"ETag", file.tag}, {"Vary", "Accept-Encoding"}}};
    if (request.header("If-None-Match").find(file.tag) != std::string::npos) {
        response.status = 304;
    } else if (!file.bytes->empty() && takes_deflate(request)) {
        response.file = file.deflated;
        response.headers.emplace_back("Content-Encoding", "deflate");
    } else {
        response.file = file.bytes;
    }
    return response;
}

} // namespace creel::leaderboard
