// Graphs that are written as Prolog facts, strictly or not.

#include "graph_of.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

using namespace statewalk;
using testing::arcsOf;
using testing::complaintOf;
using testing::graphOf;

namespace {
using Samples = std::vector<std::pair<std::string, QString>>;
} // namespace

class PrologGraphTest : public QObject {
    Q_OBJECT

private slots:
    /// This comes first, while no engine has been started.
    void onlyPrologNeedsTheEngine() {
        const QByteArray usual = qgetenv("STATEWALK_SWIPL");
        qputenv("STATEWALK_SWIPL", "/nonexistent");
        const QString complaint = complaintOf([] { graphOf("e(a,b)."); });
        const QString listed = arcsOf(*graphOf("a b 2"));
        const std::size_t kinds = possibleSetups("a b 2\nb c 3").size();
        qputenv("STATEWALK_SWIPL", usual);
        QVERIFY2(complaint.contains("install"), qPrintable(complaint));
        QCOMPARE(listed, "a>b:2 b>a:2");
        QCOMPARE(kinds, 1U);
    }

    void aSavedGraphIsNoLongerProlog() {
        QVERIFY(graphOf("e(a,b).")->setup().source.find("e(a,b)") == std::string::npos);
    }

    void namesStayAsTheyAreWritten() {
        for (const auto& [text, arcs] :
             Samples{{"e(007,010).\ne(010,007).", "007>010:1 010>007:1"},
                     {"Road(Arad, Sibiu, 140).", "Arad>Sibiu:140"},
                     {"e(North-York,East-York,2).", "North-York>East-York:2"},
                     {"e(1a, St. Louis, 2).\ne(St. Louis, 2b, 3).", "1a>St.Louis:2 St.Louis>2b:3"},
                     {"e('it''s', \"a. #b\").", "it's>a. #b:1"},
                     {"e(p(1, 'x y'), p(2, z)).", "p(1,x y)>p(2,z):1"},
                     {"e(a,b).e(b,c).# it's the last\n# really\ne(c,d)", "a>b:1 b>c:1 c>d:1"},
                     {"x(X) :- X in 1..3,\n#X #= 2.\n#note\ne(a,b).", "a>b:1"},
                     {"p(X) :- X = a.e('\\x41\\',_b).\ne(_b,_b).", "A>_b:1 _b>_b:1"},
                     {"e(a,b).\np(X) :- X likes `tea.\ne(b,c).", "a>b:1 b>c:1"},
                     {"n(a,[b,'c d']).\nn(b,[]).\nn('c d',[a]).", "a>b:1 a>c d:1 c d>a:1"}})
            QCOMPARE(arcsOf(*graphOf(text, {{"directed", "yes"}})), arcs);
    }

    void aMistakeNamesItsLine() {
        for (const auto& sample : Samples{
                 {"e(\u00e9,\u4e2d).\n% a\n\ne(b,c)\ne(c,d).", "Line 4: This fact does not end"},
                 {"e(a,b).\ne(b,c)\np(X) :- q(X).", "Line 2: This fact does not end"},
                 {"e(a,b).\ne(b,o'hare).\ne(b,o'neil).", "Line 2: A quotation mark"},
                 {"e(a,b).\n/* e(b,c).", "Line 2: A comment is opened"},
                 {"e(a,b).\nhello.", "Line 2: \"hello.\" is not a fact"},
                 {"n(a,[b]).\nn(b,a).", "Line 2: The \"n\" facts so far list"},
                 {"n(a,[b-2]).\nn(b,[]).", "Line 1: It is unclear where the name ends"},
                 {"e(a," + std::string(99, '[') + std::string(99, ']') + ",1).", "over 64 deep"}}) {
            const QString complaint = complaintOf([&] { graphOf(sample.first); });
            QVERIFY2(complaint.contains(sample.second), qPrintable(complaint));
        }
    }

    void nothingIsRun() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("made");
        QCOMPARE(
            arcsOf(*graphOf(":- tell('" + path.toStdString() + "'), told.\n:- halt.\ne(a,b).")),
            "a>b:1 b>a:1");
        QVERIFY(!QFileInfo::exists(path));
    }
};

QTEST_GUILESS_MAIN(PrologGraphTest)
#include "prolog_graph_test.moc"
