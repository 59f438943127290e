#include "content/art/gltf_description.h"

#include "content/art/bytes.h"
#include "content/art/gltf_numbers.h"
#include "content/model/json/json_reader.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace creel::gltf {
namespace {

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    return static_cast<std::size_t>(little_endian(bytes.substr(offset, 4)));
}

/// The first two chunks of a .glb whose chunks all lie within it.
std::optional<std::array<std::string_view, 2>> glb_chunks(std::string_view bytes) {
    constexpr std::size_t header = 12;
    constexpr std::size_t chunk_header = 8;
    if (bytes.size() < header + chunk_header || word_at(bytes, 8) > bytes.size()) {
        return std::nullopt;
    }
    bytes = bytes.substr(0, word_at(bytes, 8));
    std::array<std::string_view, 2> chunks;
    auto end = header;
    for (std::size_t count = 0; end + chunk_header <= bytes.size(); ++count) {
        if (count < chunks.size()) {
            chunks.at(count) = bytes.substr(end + chunk_header, word_at(bytes, end));
        }
        end += chunk_header + word_at(bytes, end);
    }
    return end != header && end == bytes.size() ? std::optional(chunks) : std::nullopt;
}

/// Embedded buffers and images may be longer than one JSON value may be.
std::string without_base64(std::string_view json, std::vector<std::string_view>& embedded) {
    constexpr std::string_view mark = ";base64,";
    const auto is_digit = [](char sign) {
        return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || (sign >= '0' && sign <= '9') ||
               sign == '+' || sign == '/' || sign == '=';
    };
    std::string kept;
    for (auto at = json.find(mark); at != std::string_view::npos && embedded.size() < limits::model_values;
         at = json.find(mark)) {
        kept.append(json.substr(0, at + mark.size())).append(std::to_string(embedded.size())).append(",");
        json.remove_prefix(at + mark.size());
        const auto from = json;
        while (!json.empty() && (is_digit(json.front()) || json.starts_with("\\/"))) {
            json.remove_prefix(1);
        }
        embedded.push_back(from.substr(0, from.size() - json.size()));
    }
    kept += json;
    return kept;
}

tl::expected<Value, Message> parse_description(const std::string& json) {
    if (json.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string::npos) {
        return tl::unexpected(Message(phrase("The file is empty. Export it again.")));
    }
    auto document = read_json(json, limits::model_values);
    if (!document) {
        const auto& error = document.error();
        return tl::unexpected(
            Message(error.past_limit ? phrase("Line %1: %2") : phrase("It is not glTF. Line %1: %2"),
                    {error.line, error.message}));
    }
    const auto is_object = [](const Value& value) { return value.object() != nullptr; };
    if (count_values(document->root, is_object) > limits::model_objects) {
        return tl::unexpected(Message(
            phrase(
                "It holds more than %1 objects, which is the limit. Export it alone, with only the clips that it needs."),
            {limits::model_objects}));
    }
    const auto* about = document->root.find("asset");
    if (const auto* version = about != nullptr ? about->find("version") : nullptr;
        version == nullptr || version->text() == nullptr || !version->text()->starts_with("2.")) {
        return tl::unexpected(Message(phrase("It is not glTF 2. Export it again.")));
    }
    return std::move(document->root);
}

bool is_drawn(std::string_view extension) {
    return extension == "KHR_mesh_quantization" || extension == "KHR_texture_transform" ||
           extension == "KHR_materials_pbrSpecularGlossiness" || extension == "KHR_materials_unlit" ||
           extension == "EXT_texture_webp";
}

/// Whether the shape and the base colour can be read without it.
bool only_changes_the_light(std::string_view extension) {
    return extension == "KHR_lights_punctual" || extension.starts_with("KHR_materials_");
}

std::string unescaped(std::string_view uri) {
    std::string plain;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = 0;
        const auto digits = uri.substr(at + 1, 2);
        if (uri[at] == '%' && digits.size() == 2 &&
            std::from_chars(&digits.front(), &digits.back() + 1, byte, 16).ptr > &digits.back()) {
            plain += static_cast<char>(byte);
            at += 2;
        } else {
            plain += uri[at];
        }
    }
    return plain;
}

/// Follows each `.` and `..`. WebAssembly has no `std::filesystem`.
std::string without_dots(std::string_view path) {
    const std::string root = path.starts_with('/') ? "/" : "";
    std::vector<std::string_view> steps;
    bool is_folder = false;
    for (std::size_t start = 0; start <= path.size();) {
        const auto step = path.substr(start, path.find('/', start) - start);
        start += step.size() + 1;
        is_folder = step.empty() || step == "." || step == "..";
        if (step == ".." && !steps.empty() && steps.back() != "..") {
            steps.pop_back();
        } else if (!is_folder || step == "..") {
            steps.push_back(step);
        }
    }
    std::string plain;
    for (const auto step : steps) {
        plain.append(plain.empty() ? "" : "/").append(step);
    }
    return root + plain + (is_folder ? "/" : "");
}

} // namespace

std::span<const Value> Description::items(std::string_view key) const {
    const auto* list = root.find(key);
    return list != nullptr && list->list() != nullptr ? *list->list() : std::span<const Value>();
}

std::vector<std::string> Description::named_uris() const {
    std::vector<std::string> uris;
    for (const auto* list : {"buffers", "images"}) {
        for (const auto& item : items(list)) {
            const auto* uri = item.find("uri");
            if (uri != nullptr && uri->text() != nullptr && !uri->text()->starts_with("data:")) {
                uris.push_back(*uri->text());
            }
        }
    }
    return uris;
}

tl::expected<Description, Message> read_description(std::string_view bytes) {
    const auto chunks = bytes.starts_with("glTF") ? glb_chunks(bytes) : std::array{bytes, std::string_view()};
    if (!chunks) {
        return tl::unexpected(Message(phrase("The file is cut short or damaged. Export it again.")));
    }
    Description description{.binary = chunks->back()};
    auto root = parse_description(without_base64(chunks->front(), description.embedded));
    if (!root) {
        return tl::unexpected(root.error());
    }
    description.root = std::move(*root);
    description.doubt = settle_numbers(description.root);
    for (const auto& extension : description.items("extensionsRequired")) {
        if (const auto* name = extension.text(); name != nullptr && !is_drawn(*name)) {
            Message needs(phrase("It needs the extension %1. Export it without that."), {in_quotes(*name)});
            if (!only_changes_the_light(*name)) {
                return tl::unexpected(std::move(needs));
            }
            description.doubt = std::move(needs);
        }
    }
    return description;
}

std::string path_beside(const std::string& model, std::string_view uri) {
    auto relative = unescaped(uri);
    // Some exporters write Windows' separator, and a browser reads it as a slash.
    std::ranges::replace(relative, '\\', '/');
    return without_dots(relative.starts_with('/') ? relative
                                                  : model.substr(0, model.rfind('/') + 1) + relative);
}

} // namespace creel::gltf
