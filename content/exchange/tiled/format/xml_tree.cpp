#include "content/exchange/tiled/format/xml_tree.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>

namespace creel::tiled {
namespace {

/// As many as JSON may hold.
constexpr std::size_t most_xml_parts = limits::record_bytes / 2;
constexpr std::size_t longest_xml_part = 4 * limits::record_bytes;
constexpr std::ptrdiff_t most_attributes = 60;
/// The reader takes in several elements at a time.
constexpr std::ptrdiff_t most_equals_signs = 4000;

/// Runs dry within a part that is too long. The XML reader would hold it whole, and compare each of its
/// attributes with every other.
class MeteredText : public QBuffer {
public:
    explicit MeteredText(QByteArrayView text) {
        setData(QByteArray::fromRawData(text.data(), text.size()));
        QBuffer::open(ReadOnly | Unbuffered);
    }

    void start_part() {
        bytes_ = 0;
        equals_signs_ = 0;
    }
    bool is_past_limit() const {
        return std::cmp_greater(bytes_, longest_xml_part) || equals_signs_ > most_equals_signs;
    }

protected:
    qint64 readData(char* into, qint64 most) override {
        const auto got = is_past_limit() ? 0 : std::max<qint64>(0, QBuffer::readData(into, most));
        bytes_ += got;
        equals_signs_ += std::count(into, into + got, '=');
        return got;
    }

private:
    qint64 bytes_ = 0;
    std::ptrdiff_t equals_signs_ = 0;
};

/// The list that holds such an element in JSON. Empty if it is of no use.
std::string_view list_for(QStringView element) {
    constexpr std::array<std::pair<QStringView, std::string_view>, 9> lists{{{u"layer", "layers"},
                                                                             {u"imagelayer", "layers"},
                                                                             {u"objectgroup", "layers"},
                                                                             {u"group", "layers"},
                                                                             {u"tileset", "tilesets"},
                                                                             {u"tile", "tiles"},
                                                                             {u"object", "objects"},
                                                                             {u"chunk", "chunks"},
                                                                             {u"property", "properties"}}};
    const auto* found = std::ranges::find(lists, element, [](const auto& entry) { return entry.first; });
    return found != lists.end() ? found->second : std::string_view();
}

class XmlTree {
public:
    XmlTree(std::string_view text, const QString& file) : text_(text), file_(file), xml_(&text_) {
        xml_.setNamespaceProcessing(false);
    }

    Value read() {
        while (next() != QXmlStreamReader::StartElement) {
        }
        const auto type = xml_.name().toUtf8().toStdString();
        auto root = attributes();
        root["type"] = type;
        // The size alone will refuse it, so its cells are not read.
        if (const Node map(root, file_);
            type == "map" && !map.flag("infinite", false) &&
            std::max(map.number("width"), map.number("height")) > limits::map_side) {
            return root;
        }
        read_children(root, 1, false);
        while (next() != QXmlStreamReader::EndDocument) {
        }
        return root;
    }

private:
    int line() const { return static_cast<int>(xml_.lineNumber()); }

    QXmlStreamReader::TokenType next() {
        text_.start_part();
        const auto token = xml_.readNext();
        const auto attribute_count = xml_.attributes().size();
        if (text_.is_past_limit() || attribute_count > most_attributes) {
            refuse(
                codes::limit, file_, line(),
                {phrase(
                     "One part of the file is longer than %1 MiB or has over %2 attributes, which is the limit."),
                 {longest_xml_part / limits::mebibyte, most_attributes}});
        }
        if (xml_.hasError()) {
            refuse(codes::bad_tiled, file_, line(),
                   {phrase("This is not valid XML, at column %1: %2"),
                    {xml_.columnNumber(), xml_.errorString().toStdString()}});
        }
        if (xml_.isStartElement() && xml_.name() == u"tile") {
            // A cell that is an element counts once, as it does in JSON.
            parts_ += static_cast<std::size_t>(std::max<qsizetype>(1, attribute_count));
        } else if (!xml_.isEndElement() && !xml_.isWhitespace()) {
            parts_ += static_cast<std::size_t>(attribute_count) + 2;
        }
        if (parts_ > most_xml_parts) {
            refuse(codes::limit, file_, line(),
                   {phrase("The file holds more than %1 values, which is the limit."), {most_xml_parts}});
        }
        return token;
    }

    Value attributes() {
        const auto written = xml_.attributes();

        Value::Object members;
        members.reserve(static_cast<std::size_t>(written.size()));
        for (const auto& attribute : written) {
            members.push_back(
                {attribute.name().toUtf8().toStdString(), attribute.value().toUtf8().toStdString()});
            members.back().value.set_line(line());
        }
        Value node(std::move(members));
        node.set_line(line());
        return node;
    }

    Value element(std::size_t depth) {
        auto node = attributes();
        read_children(node, depth, xml_.name() == u"chunk");
        return node;
    }

    /// The text and the `<tile>` elements of a layer or a chunk become its `data`.
    void read_children(Value& node, std::size_t depth, bool holds_cells) {
        if (depth > limits::nesting) {
            refuse(codes::limit, file_, line(),
                   {phrase("Elements are nested more than %1 deep, which is the limit."), {limits::nesting}});
        }
        const auto first_line = line();
        const bool is_property = xml_.name() == u"property";
        std::string text;
        while (next() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters() && (holds_cells || is_property) && !xml_.isWhitespace()) {
                text += xml_.text().toUtf8().toStdString();
            } else if (xml_.isStartElement() && holds_cells && xml_.name() == u"tile") {
                const auto gid = xml_.attributes().value(QLatin1String("gid")).toUtf8();
                text.append(gid.isEmpty() ? "0" : gid.toStdString()).append(",");
                skip_children(depth + 1);
            } else if (xml_.isStartElement()) {
                read_child(node, depth + 1);
            }
        }
        if (!text.empty()) {
            (node[is_property ? "value" : "data"] = std::move(text)).set_line(first_line);
        }
    }

    void skip_children(std::size_t depth) {
        Value unused;
        read_children(unused, depth, false);
    }

    void read_child(Value& parent, std::size_t depth) {
        const auto name = xml_.name();
        if (const auto key = list_for(name); !key.empty()) {
            const bool is_tile_layer = name == u"layer";
            auto child = element(depth);
            if (is_tile_layer) {
                child["type"] = "tilelayer";
            }
            auto& list = parent[key];
            if (list.list() == nullptr) {
                list = Value::List();
            }
            list.list()->push_back(std::move(child));
        } else if (name == u"data") {
            lift(u"encoding", parent, "encoding");
            lift(u"compression", parent, "compression");
            read_children(parent, depth, true);
        } else if (name == u"tileoffset") {
            parent["tileoffset"] = element(depth);
        } else if (name == u"properties") {
            read_children(parent, depth, false);
        } else {
            if (name == u"image") {
                lift(u"source", parent, "image");
                lift(u"width", parent, "imagewidth");
                lift(u"height", parent, "imageheight");
            } else if (name == u"polygon" || name == u"polyline") {
                lift(u"points", parent, "polygon");
            }
            skip_children(depth);
        }
    }

    void lift(QStringView attribute, Value& parent, std::string_view key) {
        if (const auto written = xml_.attributes(); written.hasAttribute(attribute.toString())) {
            parent[key] = written.value(attribute.toString()).toUtf8().toStdString();
        }
    }

    MeteredText text_;
    const QString& file_;
    QXmlStreamReader xml_;
    std::size_t parts_ = 0;
};

} // namespace

Value read_xml_tree(std::string_view text, const QString& file) {
    // Either can make a small file huge. A DOCTYPE that only names Tiled's DTD is passed over.
    for (const std::string_view declaration : {"<!ENTITY", "<!ATTLIST"}) {
        if (const auto at = QByteArrayView(text).indexOf(QByteArrayView(declaration)); at >= 0) {
            refuse(
                codes::limit, file, 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n')),
                {phrase("The file has a declaration %1, which Tiled never writes. Save it again from Tiled."),
                 {in_quotes(declaration)}});
        }
    }
    return XmlTree(text, file).read();
}

} // namespace creel::tiled
