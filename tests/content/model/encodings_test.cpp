#include "content/model/support/base64.h"
#include "content/model/support/sha256.h"
#include "content/model/values/percent.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace creel::test {

class EncodingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sha256_gives_the_standards_examples() {
        QCOMPARE(sha256(""), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
        QCOMPARE(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        QCOMPARE(sha256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
                 "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
        QCOMPARE(sha256(std::string(1'000'000, 'a')),
                 "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
    }

    void both_agree_with_qt_at_every_length_and_for_every_byte() {
        for (QByteArray bytes; bytes.size() < 300; bytes += static_cast<char>(bytes.size() * 37)) {
            const auto own = bytes.toStdString();
            QCOMPARE(sha256(own),
                     QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString());
            QCOMPARE(to_base64(own), bytes.toBase64().toStdString());
            QVERIFY(from_base64(to_base64(own)) == own);
            QVERIFY(from_base64(bytes.toBase64(QByteArray::OmitTrailingEquals).toStdString()) == own);
        }
    }

    void a_percentage_takes_the_decimal_mark() {
        QCOMPARE(percent_text(0.699), "69.9%");

        QCOMPARE(percent_text(1), "100%");
        QCOMPARE(percent_text(1 - 1e-12), "99.99999%");
    }

    void base64_holds_nothing_else() {
        for (const auto* text : {"QQ=", "Q===", "QQ==QQ==", "QU I", "QUI-", "QUI\xff"}) {
            QVERIFY2(!from_base64(text), text);
        }
    }
};

CREEL_SUITE(EncodingsTest);

} // namespace creel::test

#include "encodings_test.moc"
