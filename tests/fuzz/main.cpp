#include "content/starter/starter.h"
#include "tests/fuzz/readers.h"
#include "tests/support/fixtures.h"

#include <QFileInfo>

#include <algorithm>
#include <iostream>

namespace creel::fuzz {
namespace {

Reader chosen_reader;

QString scratch_path(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

Reader reader_asked(std::span<char* const> arguments) {
    const std::array readers{dice_reader(),    maps_reader(),    models_reader(), packs_reader(),
                             records_reader(), replays_reader(), saves_reader(),  tables_reader()};
    std::string names;
    for (const auto& reader : readers) {
        if (std::ranges::count(arguments, "--reader=" + std::string(reader.name)) > 0) {
            return reader;
        }
        names.append(" ").append(reader.name);
    }
    std::cerr << "Give --reader=NAME, with one of:" << names << '\n';
    std::_Exit(2);
}

std::string seed_folder(const Reader& reader) {
    for (int number = 0; const auto& seed : reader.seeds()) {
        test::write_text(scratch_path("seeds/" + QString::number(++number)), seed);
    }
    return scratch_path("seeds").toStdString();
}

} // namespace

void require(bool holds, const char* claim) {
    if (!holds) {
        std::cerr << "This does not hold: " << claim << '\n';
        std::abort();
    }
}

const Snapshot& starter() {
    static const auto content = starter_project();
    return content;
}

std::string frozen(const QString& name) {
    return test::read_text(CREEL_SOURCE_DIR "/tests/frozen/format_1/" + name);
}

QString scratch_file(std::string_view bytes) {
    auto path = scratch_path("input");
    // Some file systems flush a file that is cut short and written again.
    QFile::remove(path);
    test::write_text(path, std::string(bytes));
    return path;
}

} // namespace creel::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives these their names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

/// Adds the seeds as one more corpus, unless a file is named to be run again.
int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace creel::fuzz;
    static std::vector<char*> words(*arguments, *arguments + *count);
    chosen_reader = reader_asked(words);
    if (std::none_of(words.begin() + 1, words.end(),
                     [](const char* word) { return QFileInfo(word).isFile(); })) {
        static auto seeds = seed_folder(chosen_reader);
        words.push_back(seeds.data());
    }
    *count = static_cast<int>(words.size());
    *arguments = words.data();
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    creel::fuzz::chosen_reader.run({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    const auto text = seed % 3 != 0 ? creel::fuzz::mutated({data, size}, seed) : std::string();
    return text.empty() || text.size() > most ? LLVMFuzzerMutate(data, size, most) : text.copy(data, most);
}
}
// NOLINTEND(readability-identifier-naming)
