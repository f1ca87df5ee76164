#include "cli/quoting.h"
#include "run_cli.h"

#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QTest>

using namespace statewalk;
using testing::Result;
using testing::runCli;

namespace {

const QStringList awkwardNames{"O'Neil", "say \"hi\"", "back\\", "<b>&amp;</b>", "007",  "X",
                               "Iași",   "a). b(",     "[1,",    "dynamic",      "1/2/", "\\N"};

/// What another program prints, on either stream, when it is given this text as a file.
QString through(const QString& program, QStringList arguments, const std::string& text) {
    QTemporaryFile file;
    file.open();
    file.write(QByteArray::fromStdString(text));
    file.close();
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments.replaceInStrings("FILE", file.fileName()));
    process.waitForFinished();
    return QString::fromUtf8(process.readAll());
}

QString askProlog(const std::string& facts, const QString& goal) {
    return through("swipl",
                   {"-q", "-g", "set_stream(user_output,encoding(utf8)),consult('FILE')," + goal,
                    "-t", "halt"},
                   facts);
}

} // namespace

#define SKIP_WITHOUT(program)                                                                      \
    if (QStandardPaths::findExecutable(program).isEmpty()) QSKIP(program " is not installed.")

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatHoldsTheListOfMoves() {
        const QStringList moves = runCli({"moves", "hanoi"}).lines();
        const QStringList facts = runCli({"graph", "hanoi", "--format", "prolog"}).lines();
        const QStringList dot = runCli({"graph", "hanoi"}).lines().filter("->");
        const QJsonObject json = runCli({"graph", "hanoi", "--format=JSON"}).json();
        QCOMPARE(json["states"].toArray().size(), 27);
        for (const qsizetype count : {facts.size(), dot.size(), json["moves"].toArray().size()})
            QCOMPARE(count, 78);
        for (int i = 0; i < moves.size(); ++i) {
            const QStringList parts = moves[i].split('\t');
            QCOMPARE(facts[i], "hanoi_ext(" + parts.join(',') + ").");
            QVERIFY(dot[i].contains('"' + parts[1] + "\" -> \"" + parts[2] + '"'));
            const QJsonObject move{
                {"move", parts[0]}, {"from", parts[1]}, {"to", parts[2]}, {"cost", 1}};
            QCOMPARE(json["moves"][i].toObject(), move);
        }
    }

    void refusesBeforeWritingAnything() {
        const Result large = runCli({"graph", "tiles", "--size", "4", "--format", "json"});
        QCOMPARE(large.exit, 3);
        QVERIFY(large.out.empty() && large.err.find("--max-nodes") != std::string::npos);
        const Result unknown = runCli({"graph", "hanoi", "--format", "svg"});
        QCOMPARE(unknown.exit, 2);
        QVERIFY(unknown.err.find("dot, prolog, json") != std::string::npos);
    }

    void jsonKeepsNames() {
        for (const QString& name : awkwardNames + QStringList{"two\nlines"}) {
            const std::string list = '[' + cli::asJsonString(name.toStdString()) + ']';
            QCOMPARE(QJsonDocument::fromJson(list.c_str())[0].toString(), name);
        }
    }

    void prologLoadsTheFacts() {
        SKIP_WITHOUT("swipl");
        QCOMPARE(askProlog(runCli({"graph", "hanoi", "--rule=cyclic", "--format=prolog"}).out,
                           "forall(hanoi_ext(M,[[1,2,3],[],[]],S),write(M-S))"),
                 "move(1,2)-[[2,3],[1],[]]");
        std::string facts = ":- encoding(utf8).\n";
        for (const QString& name : awkwardNames)
            facts += "place(" + cli::asPrologTerm(name.toStdString()) + ",1).\n";
        QCOMPARE(askProlog(facts, "forall(place(N,_),writeln(N))"), awkwardNames.join('\n') + '\n');
    }

    void exportedFactsSolveAsTheRulesDo() {
        for (const std::string rule : {"classic", "adjacent", "cyclic"}) {
            const std::string facts =
                runCli({"graph", "hanoi", "--rule", rule, "--format=prolog"}).out;
            for (const std::string start : {"[[1,2,3],[],[]]", "[[1, 3], [], [2]]"}) {
                const QJsonObject byRule =
                    runCli({"solve", "hanoi", start, "--rule", rule, "--json"}).json();
                const QJsonObject byFacts = runCli({"solve", "graph", start,
                                                    "--goal=[[],[],[1,2,3]]", "--file=-", "--json"},
                                                   facts)
                                                .json();
                QVERIFY(byRule["length"].toInt() > 0);
                QCOMPARE(byFacts["length"], byRule["length"]);
            }
        }
    }

    void graphvizDrawsIt() {
        SKIP_WITHOUT("dot");
        const QString drawing = through("dot", {"-Tsvg", "FILE"}, runCli({"graph", "hanoi"}).out);
        QVERIFY(drawing.startsWith("<?xml"));
        QCOMPARE(drawing.count("class=\"node\""), 27);
        QCOMPARE(drawing.count("class=\"edge\""), 78);

        std::string names;
        for (const QString& name : awkwardNames)
            names += cli::asDotString(name.toStdString()) + ";\n";
        const QString labels =
            through("dot", {"-Tsvg", "FILE"}, "digraph {" + names + '}').replace("&#39;", "'");
        for (const QString& name : awkwardNames)
            QVERIFY2(labels.contains('>' + name.toHtmlEscaped() + "</text>"), qPrintable(name));
    }
};

QTEST_GUILESS_MAIN(GraphTest)
#include "graph_test.moc"
