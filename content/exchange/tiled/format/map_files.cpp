#include "content/exchange/tiled/format/map_files.h"

#include "content/exchange/tiled/format/xml_tree.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_reader.h"
#include "content/model/limits.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace creel::tiled {
namespace {

constexpr std::size_t most_files = 2000;
constexpr std::size_t most_linked_values = 500'000;

/// By the byte-order mark, or else by the XML declaration. None for UTF-8.
std::optional<QStringDecoder> decoder_for(QByteArrayView bytes, const QString& file) {
    if (const auto marked = QStringConverter::encodingForData(bytes);
        marked && *marked != QStringConverter::Utf8) {
        return QStringDecoder(*marked);
    }
    if (bytes.isValidUtf8()) {
        return std::nullopt;
    }
    static const QRegularExpression declaration(R"(^<\?xml[^>]*encoding=.(?!(?i)utf)([\w-]+))");
    const auto declared =
        declaration.match(QString::fromLatin1(bytes.first(std::min<qsizetype>(bytes.size(), 200))))
            .captured(1);
    if (QStringDecoder named(declared.toLatin1().constData()); !declared.isEmpty() && named.isValid()) {
        return named;
    }
    int line = 1;
    for (auto end = bytes.indexOf('\n'); end >= 0 && bytes.first(end).isValidUtf8();
         end = bytes.indexOf('\n')) {
        bytes = bytes.sliced(end + 1);
        ++line;
    }
    refuse(codes::bad_tiled, file, line,
           phrase("This line is not UTF-8. Save the file again with the UTF-8 encoding."));
}

std::string as_utf8(std::string bytes, const QString& file) {
    auto decoder = decoder_for(bytes, file);
    if (!decoder) {
        return bytes.starts_with("\xEF\xBB\xBF") ? std::move(bytes.erase(0, 3)) : std::move(bytes);
    }
    std::string text;
    QStringEncoder encoder(QStringConverter::Utf8);
    for (std::size_t at = 0; at < bytes.size(); at += limits::mebibyte) {
        const QString piece =
            decoder->decode(QByteArrayView(std::string_view(bytes).substr(at, limits::mebibyte)));
        text += QByteArray(encoder.encode(piece)).toStdString();
        if (text.size() > limits::import_bytes) {
            refuse(codes::limit, file, 0,
                   {phrase("An imported file may hold at most %1 MiB."),
                    {limits::import_bytes / limits::mebibyte}});
        }
    }
    return text;
}

Value parse(std::string text, const QString& file) {
    const auto first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) {
        refuse(codes::bad_tiled, file, 1, phrase("The file is empty. Save it again from Tiled."));
    }
    if (text[first] == '<') {
        // An editor that changes a file's encoding leaves the declaration as it was.
        if (const auto end = text.find("?>");
            text.compare(first, 5, "<?xml") == 0 && end != std::string::npos) {
            std::replace_if(text.data(), &text[end + 2], [](char byte) { return byte != '\n'; }, ' ');
        }
        return read_xml_tree(text, file);
    }
    if (text[first] != '{' && text[first] != '/') {
        refuse(codes::bad_tiled, file, 1,
               phrase("This is neither XML nor JSON. In Tiled, save it as TMX or TMJ."));
    }
    auto document = read_json(text);
    if (!document) {
        refuse(document.error().past_limit ? codes::limit : codes::bad_tiled, file, document.error().line,
               document.error().message);
    }
    return std::move(document->root);
}

/// Older JSON does not say what it is.
std::string_view type_of(const Node& root) {
    if (root.has("type")) {
        return root.text("type");
    }
    if (root.has("layers") || root.has("object")) {
        return root.has("layers") ? "map" : "template";
    }
    return root.has("tilewidth") || root.has("tiles") ? "tileset" : "";
}

} // namespace

Node MapFiles::map(const QString& path) {
    const auto& [file, tree] = load(path);
    if (!tree) {
        throw Refusal{tree.error()};
    }
    const Node root(*tree, file);
    if (const auto type = type_of(root); type != "map") {
        root.refuse(type == "tileset" || type == "template"
                        ? Message(phrase("This is a Tiled %1. Choose the map that uses it."), {type})
                        : phrase("This is not a Tiled map."));
    }
    return root;
}

tl::expected<Node, Message> MapFiles::linked(const Node& owner, std::string_view key, std::string_view type) {
    constexpr std::size_t longest_path = 4096;
    const auto written =
        QString::fromUtf8(QByteArrayView(owner.text(key).substr(0, longest_path))).replace(u'\\', u'/');
    const auto folder = QFileInfo(owner.file()).dir();
    const auto known = files_.size();
    const auto* entry = &load(folder.filePath(written));
    // A path from another machine may still end in the name of a file that came along.
    const bool is_absolute = written.startsWith(u'/') || written.mid(1, 2) == u":/";
    if (!entry->second && is_absolute) {
        const auto& beside = load(folder.filePath(written.section(u'/', -1)));
        entry = beside.second ? &beside : entry;
    }
    const auto& [file, tree] = *entry;
    if (!tree) {
        return tl::unexpected(tree.error().message);
    }
    linked_values_ += files_.size() > known ? count_values(*tree) : 0;
    if (linked_values_ > most_linked_values) {
        owner.refuse({phrase("The tilesets and templates hold more than %1 values, which is the limit."),
                      {most_linked_values}},
                     codes::limit);
    }
    const Node root(*tree, file);
    if (type_of(root) != type) {
        owner.refuse({phrase("%1 is not a Tiled %2."), {in_quotes(owner.text(key)), type}});
    }
    return root;
}

void MapFiles::spend(std::uint64_t bytes, const Node& on) {
    spent_ += bytes;
    if (spent_ > limits::import_bytes) {
        on.refuse(
            {phrase(
                 "With its layers unpacked and the files that it names, the map is larger than %1 MiB, which is the limit."),
             {limits::import_bytes / limits::mebibyte}},
            codes::limit);
    }
}

const MapFiles::Entry& MapFiles::load(const QString& path) {
    const auto file = QDir::cleanPath(path);
    if (const auto known = files_.find(file); known != files_.end()) {
        return *known;
    }
    if (files_.size() > most_files) {
        refuse(codes::limit, file, 0,
               {phrase("The map names more than %1 files, which is the limit."), {most_files}});
    }
    auto bytes = read_(files_.empty() ? path : file);
    if (!bytes && bytes.error().cause != Failure::Cause::io) {
        throw Refusal{bytes.error()};
    }
    return *files_
                .emplace(file, std::move(bytes).map([&](std::string read) {
                    spend(read.size(), Node(Value(), file));
                    auto text = as_utf8(std::move(read), file);
                    return parse(std::move(text), file);
                }))
                .first;
}

} // namespace creel::tiled
