#include "content/model/limits.h"
#include "content/model/support/sha256.h"
#include "content/pack/zip_archive.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <sys/stat.h>

namespace creel::test {

class PackTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    QString pack() const { return sandbox_.beside("game.creelpack"); }

    /// A pack's entries, under a manifest that is true to them.
    static Entries sealed(Entries entries, int rules = 1) {
        Manifest manifest{.rules_version = rules, .name = "Pond"};
        for (const auto& [path, text] : entries) {
            manifest.entries[path] = sha256(text);
        }
        entries["manifest.json"] = manifest.text();
        return entries;
    }

    QString verdict(const Entries& entries) const {
        write_text(pack(), make_zip(entries).value());
        const auto loaded = load_pack(pack());
        return loaded ? "loads"
                      : QString::fromStdString(std::string(loaded.error().findings.at(0).code) + ": " +
                                               loaded.error().findings[0].message.text());
    }

private Q_SLOTS:
    void a_pack_holds_the_content_less_its_drafts() {
        const auto exported =
            export_pack(content_of(pond({{"fish/idea.json", R"({"draft": true, "points": -1})"}})), pack());
        const auto loaded = load_pack(pack());
        QVERIFY(loaded->content.edit_towards(content_of(pond())).empty());
        QCOMPARE(loaded->manifest.hash(), exported->manifest.hash());
        QCOMPARE(loaded->manifest.name, "Pond");
    }

    void spelling_does_not_change_the_bytes_but_a_value_does() {
        const auto bytes_of = [this](const std::string& bass) {
            return export_pack(content_of(pond({{"fish/bass.json", bass}})), pack()) ? read_text(pack())
                                                                                     : bass;
        };
        const auto plain = bytes_of(R"({"rarity": 3, "a": 1, "b": 2})");
        QCOMPARE(bytes_of("\xEF\xBB\xBF{\"b\": 2.0, \"a\": 1,\r\n\"tier\": 1, /* ! */ \"rarity\": 30e-1}"),
                 plain);
        QVERIFY(bytes_of(R"({"rarity": 3.001, "a": 1, "b": 2})") != plain);
    }

    void a_refused_export_leaves_the_earlier_pack_whole() {
        QVERIFY(export_pack(content_of(pond()), pack()));
        const auto earlier = read_text(pack());
        QCOMPARE(summary(export_pack(content_of(pond({{"fish/pike.json", "{"}})), pack()).error().findings),
                 QStringList{"bad-json fish/pike.json:1"});
        const auto with_warning = content_of(pond({{"fish/eel.json", R"({"x": 1})"}}));
        QVERIFY(!export_pack(with_warning, pack(), {.strict = true}));
        QVERIFY(!export_pack(with_warning, pack(), {}, [](std::size_t, std::size_t) { return false; }));
        QCOMPARE(read_text(pack()), earlier);
        QVERIFY(export_pack(with_warning, pack()));
    }

    void tampering_is_named() {
        QCOMPARE(verdict(sealed(pond())), "loads");
        const auto changed = [](const std::string& path, const std::optional<std::string>& text) {
            auto entries = sealed(pond());
            entries.erase(path);
            if (text) {
                entries[path] = *text;
            }
            return entries;
        };
        const auto in_manifest = [&changed](const char* from, const char* to) {
            return changed(
                "manifest.json",
                QString::fromStdString(sealed(pond()).at("manifest.json")).replace(from, to).toStdString());
        };
        for (const auto& [entries, says] : std::vector<std::pair<Entries, QString>>{
                 {changed("fish/bass.json", "{}"), R"(bad-pack: The entry "fish/bass.json" does not match)"},
                 {changed("fish/bass.json", std::nullopt),
                  R"(bad-pack: The entry "fish/bass.json" is missing)"},
                 {changed("fish/eel.json", "{}"), R"(bad-pack: The entry "fish/eel.json" does not belong)"},
                 {changed("manifest.json", std::nullopt),
                  R"(bad-pack: The entry "manifest.json" is missing)"},
                 {changed("manifest.json", "{"), "bad-pack: The file ends"},
                 {in_manifest(R"("hash": ")", R"("hash": "0)"), "bad-pack: hash is"},
                 {in_manifest("Pond", "Lake"), "bad-pack: The name or version"},
                 {in_manifest(R"("format": 1)", R"("format": 2)"), "newer-format: This is format 2"},
                 {sealed(pond(), 99), "newer-format: This pack needs rules version 99"},
                 {sealed(pond({{"../evil.json", "{}"}})),
                  R"(bad-pack: The entry "../evil.json" does not belong)"},
                 {sealed({{"fish/bass.json", "{}"}}), R"(bad-pack: The entry "project.json" is missing)"},
                 {sealed(pond({{"fish/eel.json", R"({"draft": true, "tier": 0})"}})),
                  R"(bad-pack: The entry "fish/eel.json" is a draft)"},
                 {sealed(pond({{"fish/eel.json", R"({"tier": 0})"}})), "bad-value: tier is 0"},
                 {sealed(pond({{"fish/eel.json", std::string(limits::record_bytes + 1, ' ')}})),
                  "limit: "}}) {
            QCOMPARE(verdict(entries).left(says.size()), says);
        }
    }

    void no_entry_name_leads_out_of_the_pack() {
        for (const auto* name : {"/etc/x.json", "fish/../../x.json", "fish/...json", "fish\\..\\x.json",
                                 "fish/c:x.json", "fish/nul.json"}) {
            QVERIFY2(verdict(sealed(pond({{name, "{}"}}))).contains("does not belong"), name);
        }
    }

    void a_size_that_an_entry_claims_is_held_to_the_limits_and_to_the_truth() {
        const auto claiming = [this](const Entries& entries, std::uint32_t size) {
            auto zip = make_zip(entries).value();
            // Each name follows its unpacked size by 8 bytes in an entry's header, and by 22 in the list.
            for (const auto& [signature, size_at, name_at] :
                 {std::tuple{"PK\3\4", 22U, 30U}, {"PK\1\2", 24U, 46U}}) {
                for (auto at = zip.find(signature); at != std::string::npos;
                     at = zip.find(signature, at + 1)) {
                    if (zip.compare(at + name_at, 5, "fish/") == 0) {
                        qToLittleEndian(size, &zip[at + size_at]);
                    }
                }
            }
            write_text(pack(), zip);
            return QString::fromStdString(load_pack(pack()).error().findings.at(0).message.text());
        };
        QVERIFY(claiming(sealed(pond()), 3).contains("cannot be unpacked"));
        QVERIFY(claiming(sealed(pond()), 3000).contains("cannot be unpacked"));
        QVERIFY(claiming(sealed(pond()), limits::record_bytes + 1).contains("larger than 4 MiB"));
        auto school = pond();
        for (int number = 0; number < 256; ++number) {
            school["fish/f" + std::to_string(number) + ".json"] = "{}";
        }
        QVERIFY(claiming(sealed(school), limits::record_bytes).contains("more than 1024 MiB"));
    }

    void a_pack_past_a_limit_is_refused_unread() {
        Manifest crowded{.rules_version = 1};
        for (std::size_t number = 0; number <= limits::records; ++number) {
            crowded.entries[std::to_string(number)] = "";
        }
        QVERIFY(verdict({{"manifest.json", crowded.text()}}).startsWith("limit: There are more than 200000"));
        QVERIFY(verdict({{"manifest.json", std::string(40, '[')}}).startsWith("limit: Brackets"));
        Entries wordy;
        for (int number = 0; number < 1100; ++number) {
            wordy[std::to_string(number) + std::string(30'000, 'x')] = "";
        }
        QVERIFY(verdict(wordy).startsWith("limit: The pack's list of entries is too long"));
        QVERIFY(QFile::resize(pack(), 2 * limits::pack_bytes));
        QCOMPARE(load_pack(pack()).error().findings.at(0).code, "limit");
        QVERIFY(QFile::remove(pack()));
    }

    void a_named_pipe_or_a_folder_is_no_pack() {
        QCOMPARE(mkfifo(qPrintable(sandbox_.beside("pipe")), 0600), 0);
        for (const auto* name : {"pipe", "."}) {
            QVERIFY(load_pack(sandbox_.beside(name)).error().message.text().starts_with("Cannot read"));
        }
    }

    void no_flipped_byte_or_cut_gives_other_content() {
        const auto hash = export_pack(content_of(pond()), pack())->manifest.hash();
        const auto whole = read_text(pack());
        std::size_t refused = 0;
        for (std::size_t at = 0; at < whole.size(); ++at) {
            auto flipped = whole;
            flipped[at] = static_cast<char>(~flipped[at]);
            write_text(pack(), flipped);
            const auto loaded = load_pack(pack());
            QVERIFY(loaded ? loaded->manifest.hash() == hash &&
                                 loaded->content.edit_towards(content_of(pond())).empty()
                           : !loaded.error().findings.empty());
            refused += loaded ? 0 : 1;
            write_text(pack(), whole.substr(0, at));
            QVERIFY(!load_pack(pack()));
        }
        QVERIFY(refused > whole.size() * 3 / 4);
    }
};

CREEL_SUITE(PackTest);

} // namespace creel::test

#include "pack_test.moc"
