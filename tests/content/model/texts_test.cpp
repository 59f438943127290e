#include "content/art/model_data.h"
#include "content/check/art_checks.h"
#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/edit/translation_edits.h"
#include "content/model/kinds/locale.h"
#include "content/model/texts.h"
#include "content/pack/pack.h"
#include "content/starter/starter.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class TextsTest : public QObject {
    Q_OBJECT

    static Files translated_pond() {
        return pond(
            {{"locales/pt.json", R"({"texts": {"fish/bass.name": "Robalo", "project.name": "Lagoa"}})"},
             {"locales/pt_br.json", R"({"texts": {"fish/bass.name": "Achigã"}})"}});
    }
    static std::string name_in(const Snapshot& content, std::string_view language,
                               const std::string& record) {
        return in_locale(content, locale_for(content, language)).find(key_of(record))->name();
    }
    static QStringList keys_of(const Snapshot& content, const std::string& locale) {
        QStringList keys;
        for (const auto& [key, words] : content.find(Locale::kind(), locale)->as<Locale>().texts) {
            keys << QString::fromStdString(key);
        }
        return keys;
    }

private Q_SLOTS:
    void a_language_takes_its_own_locale_or_its_parents_or_the_original() {
        const auto content = content_of(translated_pond());
        QCOMPARE(summary(check_quickly(content)), QStringList());
        QCOMPARE(name_in(content, "pt-BR", "fish/bass"), "Achigã");
        QCOMPARE(name_in(content, "pt_PT", "fish/bass"), "Robalo");
        QCOMPARE(name_in(content, "pt", "project"), "Lagoa");
        QCOMPARE(name_in(content, "pt", "fish/pike"), "Pike");
        QCOMPARE(name_in(content, "fi", "fish/bass"), "Bass");
        QCOMPARE(name_in(content, "", "fish/bass"), "Bass");
    }

    void translated_content_is_saved_and_hashed_as_the_original() {
        const auto content = content_of(translated_pond());
        const auto shown = in_locale(content, locale_for(content, "pt"));
        QCOMPARE(shown.find(key_of("fish/bass"))->text(), content.find(key_of("fish/bass"))->text());
        QVERIFY(shown.is(content) && content.edit_towards(shown).empty());
        QCOMPARE(pack_hash(shown), pack_hash(content));
        QCOMPARE(in_locale(shown, nullptr).find(key_of("fish/bass"))->name(), "Bass");
    }

    void translations_follow_a_rename_a_deletion_and_a_draft() {
        const auto content = content_of(translated_pond());
        const auto bass = key_of("fish/bass");
        QCOMPARE(keys_of(content.with(rename_record(content, bass, "perch").value()), "pt"),
                 (QStringList{"fish/perch.name", "project.name"}));
        QCOMPARE(keys_of(content.with(delete_records(content, {&bass, 1}).value()), "pt"),
                 QStringList{"project.name"});
        const auto drafted =
            content_of(with_field(with_field(translated_pond(), "fish/bass", {"draft"}, "true"), "spots/pond",
                                  {"fish"}, R"(["pike"])"));
        QVERIFY(!any_blocks(check_quickly(drafted)));
        QCOMPARE(keys_of(drafted.without_drafts(), "pt"), QStringList{"project.name"});
    }

    void a_translation_of_no_text_is_stale() {
        for (const std::string key : {"fish/bass.description", "fish/bass.points", "nonsense"}) {
            const auto content =
                content_of(with_field(translated_pond(), "locales/pt", {"texts", key}, R"("9")"));
            const auto findings = check_quickly(content);
            QCOMPARE(findings.size(), 1U);
            QCOMPARE(findings[0].code, "stale-translation");
            QCOMPARE(summary(check_quickly(fixed(content, findings))), QStringList());
            QCOMPARE(name_in(content, "pt", "fish/bass"), "Robalo");
        }
    }

    void the_starter_is_whole_in_each_of_its_languages() {
        const auto starter = starter_project();
        QStringList keys;
        for (const auto& record : starter.all_records()) {
            for (const auto& text : texts_of(*record)) {
                keys << QString::fromStdString(text.key);
            }
        }
        keys.sort();
        for (const auto* language : {"de", "es", "ja"}) {
            QCOMPARE(keys_of(starter, language), keys);
        }
    }

    void a_frozen_pack_keeps_its_model_and_its_locale() {
        const auto pack = load_pack(CREEL_SOURCE_DIR "/tests/frozen/format_1/dressed.creelpack").value();
        QCOMPARE(name_in(pack.content, "de", "fish/bass"), "Barsch");
        QCOMPARE(pack.content.assets().at("assets/plank.gltf")->data().value().model->triangles.size(), 2U);
        QCOMPARE(pack_hash(load_content(CREEL_SOURCE_DIR "/tests/frozen/format_1/dressed").value().content),
                 pack.manifest.hash());
    }

    void a_translation_is_flagged_once_its_original_is_reworded() {
        const auto notes = [](const Snapshot& content) {
            Report report;
            check_translations(content, report);
            return report.take();
        };
        const auto reworded = [](const Snapshot& content) {
            return assign(content, {key_of("fish/bass"), {"name"}, "Sea Bass"});
        };
        const auto by_hand =
            content_of(pond({{"locales/de.json", R"({"texts": {"fish/bass.name": "Barsch"}})"}}));
        const auto translated = by_hand.with(
            translate_texts(by_hand, by_hand.find(key_of("locales/de")), {{"fish/bass.name", "Barsch"}}));
        QVERIFY(
            notes(translated).empty() &&
            notes(translated.with(rename_record(translated, key_of("fish/pike"), "jack").value())).empty());
        for (const auto& content : {translated.with(reworded(translated)),
                                    by_hand.with(marking_translations(by_hand, reworded(by_hand)))}) {
            QCOMPARE(summary(notes(content)).size(), 1);
            QVERIFY(summary(notes(content)).front().startsWith("outdated-translation locales/de.json"));
            QVERIFY(notes(fixed(content, notes(content))).empty());
            QVERIFY(notes(content.with(translate_texts(content, content.find(key_of("locales/de")),
                                                       {{"fish/bass.name", "Wolfsbarsch"}})))
                        .empty());
        }
    }

    void a_noun_follows_its_own_count_and_a_translation_is_told_the_first() {
        const auto counted = [](int casts, Decimal minutes) {
            return Message({"%1 (cast|casts) (or so) in %2 (minute|minutes)"}, {casts, minutes});
        };
        QCOMPARE(counted(1, 2_dec).text(), "1 cast (or so) in 2 minutes");
        QCOMPARE(counted(1001, 1_dec).text(), "1001 casts (or so) in 1 minute");
        QCOMPARE(counted(0, 0.1_dec).text(), "0 casts (or so) in 0.1 minutes");
        const Translator translate = [](Phrase english) { return std::to_string(english.count) + ": %2"; };
        QCOMPARE(counted(21, 1.5_dec).text(translate, ","), "21: 1,5");
        QCOMPARE(Message({"%1 %2"}, {"(a|b)", 1}).text(), "(a|b) 1");
    }
};

CREEL_SUITE(TextsTest);

} // namespace creel::test

#include "texts_test.moc"
