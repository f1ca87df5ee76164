#include "report.h"
#include "run_program.h"

namespace statewalk::benchmark {
namespace {

constexpr int edgesInFile = 200'000;

/// How one format writes a graph. In the patterns, $a and $b stand for nodes and $c for a cost.
struct GraphPattern {
    const char* name;
    QByteArray opening;
    QByteArray beforeEdges; ///< once for each node
    QByteArray edge;
    QByteArray afterEdges; ///< once for each node
    QByteArray closing;
    int nodes = 50'000;
};

QByteArray filledIn(QByteArray pattern, int from, int to = 0) {
    return pattern.replace("$a", QByteArray::number(from))
        .replace("$b", QByteArray::number(to))
        .replace("$c", QByteArray::number(1 + (from + to) % 9));
}

/// A ring of nodes, in which each has an edge to the next few.
QByteArray writtenAs(const GraphPattern& format) {
    QByteArray text = format.opening;
    for (int from = 0; from < format.nodes; ++from) {
        text += filledIn(format.beforeEdges, from);
        for (int step = 1; step <= edgesInFile / format.nodes; ++step)
            text += filledIn(format.edge, from, (from + step) % format.nodes);
        text += format.afterEdges;
    }
    return text + format.closing;
}

QByteArray writtenAsMatrix() {
    constexpr int side = 1'000;
    QByteArray text;
    for (int from = 0; from < side; ++from)
        for (int to = 0; to < side; ++to) {
            const int step = (to - from + side) % side;
            text += step >= 1 && step <= edgesInFile / side ? filledIn("$c", from, to) : "0";
            text += to + 1 < side ? ' ' : '\n';
        }
    return text;
}

void measureReading(const QString& format, const QByteArray& text) {
    const ProgramRun run = runProgram(STATEWALK_CLI, {"states", "graph", "--file=-"}, text);
    if (run.output.count('\n') < 1'000) qFatal("%s was not read", qPrintable(format));
    report("Reading 200,000 edges as " + format, run.seconds, 2, "s");
    report("Reading 200,000 edges as " + format + ", memory", run.peakMegabytes, 300, "MB");
}

} // namespace

void measureGraphFiles() {
    const std::vector<GraphPattern> formats{
        {"an edge list with dashes", "", "", "n$a-n$b $c\n", "", ""},
        {"an edge list with brackets", "", "", "n$a -> n$b ($c)\n", "", ""},
        {"an edge list of NetworkX", "", "", "n$a n$b {'weight': $c}\n", "", ""},
        {"a neighbour list", "", "n$a:", " n$b ($c),", "\n", ""},
        {"a Python dictionary", "graph = {\n", "'n$a': [", "('n$b', $c), ", "],\n", "}"},
        {"JSON", R"({"edges": [)", "", "{\"from\": \"n$a\", \"to\": \"n$b\", \"cost\": $c},\n", "",
         "]}"},
        {"DOT", "digraph {\n", "", "n$a -> n$b [label=$c];\n", "", "}"},
        {"GraphML", R"(<graphml><key id="w" attr.name="weight"/><graph edgedefault="directed">)",
         R"(<node id="$a"/>)",
         "<edge source=\"$a\" target=\"$b\"><data key=\"w\">$c</data></edge>\n", "",
         "</graph></graphml>"},
        // With more nodes, this file would be over 16 MB.
        {"AIspace XML", "<SEARCH><GRAPH>", "<NODE><NAME>n$a</NAME><INDEX>$a</INDEX></NODE>",
         "<EDGE><STARTINDEX>$a</STARTINDEX><ENDINDEX>$b</ENDINDEX><COST>$c</COST></EDGE>\n", "",
         "</GRAPH></SEARCH>", 1'000}};
    for (const GraphPattern& format : formats)
        measureReading(format.name, writtenAs(format));
    measureReading("an adjacency matrix", writtenAsMatrix());
}

} // namespace statewalk::benchmark
