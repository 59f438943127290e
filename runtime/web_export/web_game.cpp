#include "runtime/web_export/web_game.h"

#include "content/model/json/json_writer.h"
#include "content/model/support/base64.h"
#include "content/model/support/sha256.h"
#include "content/store/deflate.h"
#include "runtime/web_export/game_icon.h"
#include "runtime/web_export/web_files.h"

#include <QString>

#include <fmt/core.h>

namespace creel {
namespace {

constexpr int small_icon_side = 192;
constexpr int large_icon_side = 512;

std::string escaped(const std::string& text) {
    return QString::fromStdString(text).toHtmlEscaped().toStdString();
}

struct PageParts {
    std::string title;
    std::string description;
    /// The other three are markup.
    std::string links;
    std::string addresses;
    std::string script;
};

/// In one pass, since a game's name may itself hold `{{script}}`.
std::string filled(std::string_view rest, PageParts parts) {
    const Entries markup{{"title", escaped(parts.title)},
                         {"description", escaped(parts.description)},
                         {"links", std::move(parts.links)},
                         {"addresses", std::move(parts.addresses)},
                         {"script", std::move(parts.script)}};
    std::string page;
    for (auto start = rest.find("{{"); start != std::string_view::npos; start = rest.find("{{")) {
        const auto end = rest.find("}}", start);
        page.append(rest.substr(0, start))
            .append(markup.at(std::string(rest.substr(start + 2, end - start - 2))));
        rest.remove_prefix(end + 2);
    }
    return page.append(rest);
}

std::string script_tag(const std::string& address) {
    return fmt::format(R"html(<script src="{}" onerror="sayNotDownloaded()"></script>)html", address);
}

/// A host's cache may keep a file for long, so each version has an address of its own.
std::string versioned(const Entries& site, const char* name) {
    return fmt::format("{}?v={}", name, sha256(site.at(name)).substr(0, 12));
}

std::string manifest_text(const Record& project, const Entries& site) {
    Value::List icons;
    for (const auto& [name, side] :
         {std::pair{web_files::small_icon, small_icon_side}, {web_files::large_icon, large_icon_side}}) {
        icons.emplace_back(Value::Object{{"src", versioned(site, name)},
                                         {"sizes", fmt::format("{0}x{0}", side)},
                                         {"type", "image/png"},
                                         {"purpose", "any maskable"}});
    }
    return write_json(Value::Object{{"name", project.name()},
                                    {"description", project.common().description},
                                    {"start_url", web_files::page},
                                    {"display", "standalone"},
                                    {"background_color", "#081c2b"},
                                    {"theme_color", "#081c2b"},
                                    {"icons", std::move(icons)}});
}

std::string site_page(const WebRuntime& runtime, const Record& project, const Entries& site) {
    const auto core = versioned(site, web_files::core);
    const auto pack = versioned(site, web_files::pack);
    return filled(runtime.page,
                  {.title = project.name(),
                   .description = project.common().description,
                   .links = fmt::format(R"(<link rel="manifest" href="{0}" crossorigin="use-credentials">
<link rel="icon" href="{1}">
<link rel="apple-touch-icon" href="{1}">
<link rel="preload" href="{2}" as="fetch" crossorigin>
<link rel="preload" href="{3}" as="fetch" crossorigin>)",
                                        versioned(site, web_files::manifest),
                                        versioned(site, web_files::small_icon), core, pack),
                   .addresses = fmt::format(R"(data-core="{}" data-pack="{}" data-worker="{}")", core, pack,
                                            web_files::worker),
                   .script = script_tag(versioned(site, web_files::script))});
}

std::string worker_text(const WebRuntime& runtime, const Entries& site) {
    std::string digests;
    Value files;
    for (const auto& [name, bytes] : site) {
        digests += fmt::format("// {}  {}\n", sha256(bytes), name);
        const auto digest = sha256_digest(bytes);
        if (name != web_files::licences) {
            files[name == web_files::page ? name : versioned(site, name.c_str())] =
                "sha256-" + to_base64(std::string(digest.begin(), digest.end()));
        }
    }
    return fmt::format(
        "// {}. It keeps these files for playing offline.\n{}const EXPORT = {};\n{}", web_player_mark,
        digests,
        write_json(Value::Object{{"version", sha256(digests).substr(0, 12)}, {"files", std::move(files)}}),
        runtime.worker);
}

} // namespace

Entries web_site(const WebRuntime& runtime, const Snapshot& content, std::string pack) {
    const auto shipped = content.without_drafts();
    Entries site{{web_files::script, runtime.script},
                 {web_files::core, runtime.core},
                 {web_files::licences, runtime.licences},
                 {web_files::small_icon, game_icon(shipped, small_icon_side)},
                 {web_files::large_icon, game_icon(shipped, large_icon_side)}};
    site[web_files::pack] = std::move(pack);
    site.emplace(web_files::manifest, manifest_text(*content.project(), site));
    site.emplace(web_files::page, site_page(runtime, *content.project(), site));
    site.emplace(web_files::worker, worker_text(runtime, site));
    return site;
}

std::string web_page(const WebRuntime& runtime, const Snapshot& content, const std::string& pack) {
    const auto& project = *content.project();
    return filled(runtime.page,
                  {.title = project.name(),
                   .description = project.common().description,
                   .links = fmt::format(R"(<link rel="icon" href="data:image/png;base64,{}">)",
                                        to_base64(game_icon(content.without_drafts(), small_icon_side))),
                   .addresses = fmt::format(R"(data-core="data:;base64,{}" data-pack="data:;base64,{}")",
                                            to_base64(deflated(runtime.core)), to_base64(deflated(pack))),
                   .script = fmt::format("<script>{}</script>\n<template id=\"licences\">{}</template>",
                                         runtime.script, escaped(runtime.licences))});
}

Entries live_site(const WebRuntime& runtime) {
    return {
        {web_files::script, runtime.script},
        {web_files::core, runtime.core},
        {web_files::page,
         filled(runtime.page, {.title = "Creel",
                               .links = R"(<link rel="icon" href="data:,">)",
                               .addresses = fmt::format(R"(data-core="{}" data-pack="{}" data-edition="{}")",
                                                        web_files::core, web_files::pack, web_files::edition),
                               .script = script_tag(web_files::script)})}};
}

} // namespace creel
