#include "runtime/pipeline/saved_game.h"

#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "runtime/pipeline/saved_values.h"

namespace creel {
namespace {

constexpr std::string_view format_key = "saved_game";

tl::unexpected<Failure> damaged(const QString& file, int line, const Message& cause) {
    return file_fault(
        "bad-save", file,
        {phrase("The saved game %1 is damaged, at line %2. %3"), {file.toStdString(), line, cause}}, line);
}

} // namespace

std::string saved_game_text(const Career& career) {
    auto fields = saved_value(career);
    fields.object()->insert(fields.object()->begin(), {std::string(format_key), save_format});
    return write_json(fields);
}

Result<Career> read_saved_game(std::string_view text, const QString& file) {
    const auto document = read_json(text);
    if (!document && document.error().past_limit) {
        return file_fault(
            "limit", file,
            {phrase("The saved game %1 cannot be read. %2"), {file.toStdString(), document.error().message}},
            document.error().line);
    }
    if (!document) {
        return damaged(file, document.error().line, document.error().message);
    }
    const auto& root = document->root;
    const auto* written = root.find(format_key);
    const auto format = written != nullptr ? written->decimal().value_or(0_dec) : 0_dec;
    if (format > Decimal::whole(save_format)) {
        return file_fault(
            "newer-format", file,
            {phrase(
                 "The saved game %1 is of format %2, and this version of the game reads up to %3. Use a newer version."),
             {file.toStdString(), format, save_format}});
    }
    auto career =
        format == Decimal::whole(save_format) ? read_career(root) : tl::unexpected(Path() / format_key);
    if (!career) {
        return damaged(
            file, std::max(1, line_at(root, career.error())),
            {phrase("%1 is missing, or holds what it cannot."), {in_quotes(career.error().text())}});
    }
    return std::move(*career);
}

} // namespace creel
