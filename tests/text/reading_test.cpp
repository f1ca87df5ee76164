#include "model/random.h"
#include "text/decode.h"
#include "text/reading.h"
#include "text/strings.h"

#include <QStringConverter>
#include <QTest>

using namespace statewalk;

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void decodesWhatQtEncodes() {
        const QString text = QString::fromUtf8("Übung 3: 0 8 1 Ж 😀\n2 4 3\n");
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            for (const auto mark :
                 {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, mark).encode(text);
                QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
            }
    }

    void fallsBackOnWindows1252() {
        QCOMPARE(decodeText("\x80 \x93\xe9\x94 \x96\xa0\x9f"), "€ “é” – Ÿ");
    }

    void readsAMixtureOfUtf8AndWindows1252() {
        QCOMPARE(decodeText("é \xe9 😀 \xe2\x82"), "é é 😀 â‚");
    }

    void replacesWhatIsBrokenInUtf16() {
        using namespace std::string_view_literals;
        QCOMPARE(decodeText("\xff\xfe\x3d\xd8x\0y"sv), "\ufffdx\ufffd");
    }

    void tidiesLineEndsAndSpaces() {
        QCOMPARE(decodeText("a\r\nb\rc\n\nd\u00a0e\u200bf\u202fg"), "a\nb\nc\n\nd ef g");
    }

    void alwaysGivesValidUtf8() {
        Random random(1);
        const std::string alphabet("\0\r\n a\x80\xa0\xbf\xc0\xc2\xd8\xdc\xe0\xed\xf0\xf4\xfe\xff",
                                   18);
        for (int round = 0; round < 20'000; ++round) {
            std::string bytes(random.below(9), ' ');
            for (char& byte : bytes)
                byte = alphabet[random.below(alphabet.size())];
            const std::string text = decodeText(bytes);
            QCOMPARE(QString::fromStdString(text).toStdString(), text);
            QCOMPARE(decodeText(text), text);
        }
    }

    void refusesMoreThanTheLimit() {
        QVERIFY_THROWS_EXCEPTION(InputError, decodeText(std::string(mostBytes + 1, ' ')));
    }

    void countsColumnsInCharacters() {
        Scanner scanner("# note\n“é”–12 % note");
        QVERIFY(scanner.take().endsLine());
        QVERIFY(scanner.take().is("é"));
        QVERIFY(scanner.take().is("-"));
        const Token number = scanner.take();
        QCOMPARE(number.number(), 12);
        QCOMPARE(number.line, 2);
        QCOMPARE(number.column, 5);
        QVERIFY(scanner.atEnd());
    }

    void limitsNesting() {
        const std::string deepest = std::string(64, '[') + std::string(64, ']');
        QCOMPARE(takeState(Scanner(deepest)).size(), 128U);
        QVERIFY_THROWS_EXCEPTION(InputError, takeState(Scanner("[" + deepest + "]")));
    }

    void quotesAnyBytesSafely() {
        QCOMPARE(quote("é\t😀"), "\"é?😀\"");
        QCOMPARE(quote("caf\xe9 \xa8"), "\"caf\ufffd \ufffd\"");
        QCOMPARE(quote("\xc2\x9bJ"), "\"?J\""); // some terminals obey this as ESC [
    }

    void quotesOnlyTheBeginningOfALongText() {
        const std::string forty(40, 'a');
        QCOMPARE(quote(forty), '"' + forty + '"');
        QCOMPARE(quote(forty + 'b'), '"' + forty + "...\"");
        QCOMPARE(quote(forty.substr(1) + "éb"), '"' + forty.substr(1) + "é...\"");
        QCOMPARE(quote(forty + std::string(5000, '\x80')), '"' + forty + "...\"");
    }

    void readsWholeNumbers() {
        QCOMPARE(readWholeNumber(" 012 "), 12);
        QCOMPARE(readWholeNumber("4294967299"), std::numeric_limits<int>::max());
        for (const char* text : {"", "-1", "1.5", "3x"})
            QVERIFY(!readWholeNumber(text));
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
