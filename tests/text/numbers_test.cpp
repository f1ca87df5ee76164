#include "text/numbers.h"

#include <QTest>

#include <numbers>
#include <set>

using namespace statewalk;
using std::numbers::sqrt2;

class NumbersTest : public QObject {
    Q_OBJECT
private slots:
    void whatPeopleTypeIsWrittenInFull() {
        QCOMPARE(writeNumber(418), "418");
        QCOMPARE(writeNumber(1.000001), "1.000001");
        QCOMPARE(writeFigure(1.0625, 1), "1.0625");
        QCOMPARE(writeFigure(0.1 + 0.2, 1), "0.3");
        QCOMPARE(writeInFull(1.41421356237), "1.41421356237");
        QCOMPARE(writeCount(181'440), "181,440");
    }

    void otherNumbersAreRoundedButNeverToZero() {
        QCOMPARE(writeNumber(4 + sqrt2), "5.41421");
        QCOMPARE(writeFigure(4 + sqrt2, 2), "5.41");
        QCOMPARE(writeFigure(0.00001, 2), "0.00001");
        QCOMPARE(writeNumber(sqrt2 / 1e8), "0.00000001");
    }

    void numbersSeenTogetherLookDifferent() {
        std::vector<double> costs;
        for (int straight = 0; straight < 100; ++straight)
            for (int diagonal = 0; diagonal < 100; ++diagonal)
                costs.push_back(straight + diagonal * sqrt2);
        const int decimals = decimalsToTellApart(costs, 1);
        QCOMPARE(decimals, 3);
        std::set<std::string> texts;
        for (const double cost : costs)
            texts.insert(writeFigure(cost, decimals));
        QCOMPARE(texts.size(), costs.size());
    }

    void aRoundingErrorIsNoDifference() { QCOMPARE(decimalsToTellApart({0.1 + 0.2, 0.3}, 1), 1); }
};

QTEST_APPLESS_MAIN(NumbersTest)
#include "numbers_test.moc"
