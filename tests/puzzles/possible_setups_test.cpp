#include "puzzles/catalog.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <QFile>
#include <QTest>

using namespace statewalk;

namespace {

/// The kinds that the text may be, or the complaint.
QString kindsOf(const std::string& text) {
    try {
        return QString::fromStdString(join(possibleSetups(text), " ", &Setup::kind));
    } catch (const InputError& error) {
        return error.what();
    }
}

void expectKinds(const QString& kinds, const std::vector<std::string>& texts) {
    for (const std::string& text : texts)
        QVERIFY2(kindsOf(text) == kinds, (text + "\ngave: " + kindsOf(text).toStdString()).c_str());
}

} // namespace

class PossibleSetupsTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleIsOfItsOwnKindAlone() {
        for (const PuzzleKind& kind : catalog())
            for (const Example& example : kind.examples) {
                const Setup setup = makePuzzle(example.setup)->setup();
                const std::string& text = kind.map ? setup.source : setup.start;
                expectKinds(QString::fromStdString(kind.name), {text});
                const Setup found = possibleSetups(text).at(0);
                QCOMPARE(kind.map ? found.source : found.start, text);
            }
    }

    void eachFormIsOfOneKind() {
        expectKinds("tiles", {"0 8 1\n2 4 3\n7 6 5", "0,8,1\n2,4,3\n7,6,5", "081\n243\n765",
                              "123\n456\n789", "puzzle(0/8/1/2/4/3/7/6/5).", "0 1\n2 3",
                              "Exercise 3\n# easy\n1 2 3\n4 . 5\n6 7 8", "3\n0 1 3\n4 2 5\n7 8 6"});
        expectKinds("hanoi", {"[[1,3],[],[2]]", "1 3 | | 2", "13//2", "[[1],[],[]]"});
        expectKinds("queens", {"[2,4,1]", "Start: 4 2 7"});
        expectKinds("maze",
                    {"#####\nS   G\n#####", "#####\n#S.G#\n#####", "...#\n.#..", "S19\n11G",
                     "0 1 0\n0 0 0", "m = [[0,1],[0,0],[1,0]]", "S..\n#.E", "[[0,1],[0,0],[1,0]]",
                     "0,1\n0,0", "S,,#\n,,G", "%%%%%\n%P .%\n%%%%%", "3 5\n#####\n#S G#\n#####",
                     "1191\n1911", "type octile\nheight 1\nwidth 2\nmap\n..\n"});
        expectKinds("graph",
                    {"S A\nA G", "A B", "1 2\n2 3", "1 2 3\n2 3 4\n1 3 9", "S -> G 4", "S G 2",
                     "0 1\n1 2\n2 0", "from,to\n0,1", "edge(a,b).", "A: B C\nB: C", "A-B 2\nB-C 3",
                     "{1: [2, 3], 2: [3]}", "0 2 9\n2 0 3\n9 3 0",
                     "[[0,2,9,0],[2,0,3,0],[9,3,0,1],[0,0,1,0]]", "Roads\nAyr Oban 9",
                     "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n% roads\ne(a,b)."});
    }

    void prologIsRulesOrAGraph() {
        const std::string roads = "road(a,b,1).\nroad(b,c,2).\nroad(c,d,3).\n";
        expectKinds("custom",
                    {"start(0).\ngoal(3).\nstep(up, N, M) :- M is N + 1.", "start(jugs(0, 0)).",
                     "start(a). goal(b). step(go, a, b).", "start(0)\nstep(up, N, M) :- M is N +",
                     "other(e,w).\nother(w,e).\nmove([X,X], goat, [Y,Y]) :- other(X,Y).",
                     "fill(s(_,B), s(3,B)).", "%%%%%%%%\n% Hello\n%%%%%%%%\nmain :- write(hi)."});
        expectKinds("graph",
                    {roads, "start(a).\ngoal(d).\n" + roads,
                     roads + "path(X,X,[]).\npath(X,Y,[Z|P]) :- road(X,Z,_), path(Z,Y,P).",
                     "start(a).\ngoal(c).\nstep(a,b,1).\nstep(b,c,2).", "road(Arad,Sibiu,140).",
                     "roads:- all of them\nAyr Oban 9", "next(a,[b,c]).\nnext(b,[])."});
        expectKinds("graph custom", {roads + "move(X,Y) :- road(X,Y,_)."});
    }

    void bothOriginalsAreRules() {
        for (const QString name : {"hanoi-search-graph.pl", "eight-puzzle-animator.pl"}) {
            QFile file(STATEWALK_SOURCE_DIR "/../shared/originals/" + name);
            if (!file.open(QFile::ReadOnly)) QSKIP("../shared/originals is not there.");
            expectKinds("custom", {file.readAll().toStdString()});
        }
    }

    void anAmbiguousTextHasEachReading() {
        expectKinds("tiles queens", {"2 4 1 3"});
        expectKinds("maze graph", {"0 1 1\n1 0 0\n1 0 0"});
    }

    void aFaultyTextGetsTheMessageOfItsKind() {
        std::string oversized;
        for (int node = 0; node <= 200'000; ++node)
            oversized += std::to_string(node) + ' ' + std::to_string(node + 1) + " 2\n";
        const std::vector<std::pair<std::string, QString>> faults{
            {oversized, "limit of 200,000 edges"},
            {"1 2 3\n2 3 -4\n1 3 9", "The graph cannot be read. Line 2"},
            {"from,to,cost\na,b,x", "The graph cannot be read. Line 2"},
            {"digraph { a -> b", "The graph cannot be read. Line 1"},
            {"1 2 3\n4 5 6\n7 8 8", "8 appears twice"},
            {"123456788", "8 appears twice"},
            {"[[3,1],[],[2]]", "top ring first"},
            {"[1,2,3]", "The start cannot be used"},
            {"#####\n#S?G#\n#####", "The maze cannot be read. Line 2"},
            {"+--+--+\n|S  G |\n+--+--+", "thin walls"},
            {"", "The file is empty."},
            {"\xef\xbb\xbf \r\n", "The file is empty."},
            {"PK\x03\x04", ".xlsx"},
            {"There is no homework for week 3.", "does not look like a start or a map"}};
        for (const auto& [text, words] : faults) {
            const QString complaint = kindsOf(text);
            QVERIFY2(complaint.contains(words), qPrintable(words + " is not in: " + complaint));
        }
    }
};

QTEST_APPLESS_MAIN(PossibleSetupsTest)
#include "possible_setups_test.moc"
