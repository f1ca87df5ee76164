#include "puzzles/graph/formats/formats.h"

#include "text/decode.h"
#include "text/drawn_grid.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

namespace statewalk::graph {
namespace {

void readPlainGraph(std::string_view text, Builder& builder) {
    if (drawn_grid::isDrawnMaze(text))
        throw InputError(say("This looks like a maze. Open it as a maze, and not as a graph."));
    if (const auto format = foreignFormatOf(text))
        throw InputError(say("This looks like %1, which Statewalk does not read. Write the header "
                             "from,to,cost and then one edge a line, such as Arad,Sibiu,140.",
                             *format));
    readEdgeList(text, builder);
}

void readAnyForm(std::string_view bytes, Builder& builder, const auto& readPlainList) {
    const std::string text = decodeText(bytes);
    if (trimmed(text).empty()) throw InputError(say("The text is empty."));
    if (readTables(text, builder)) return;
    if (looksLikeFacts(text))
        readFacts(text, builder);
    else
        readPlainList(text, builder);
}

} // namespace

Drawing readGraph(std::string_view bytes, bool directed, std::string_view estimates) {
    Builder builder(directed);
    const std::string graphFault = say("The graph cannot be read.");
    blaming(graphFault, [&] { readAnyForm(bytes, builder, readPlainGraph); });
    if (estimates.empty()) return blaming(graphFault, [&] { return builder.finish(); });

    blaming(graphFault, [&] { builder.beginEstimates(); });
    return blaming(say("The estimates cannot be read."), [&] {
        readAnyForm(estimates, builder, readEstimateList);
        return builder.finish();
    });
}

Likeness likenessToGraph(std::string_view text) {
    if (separatorOfTables(text)) return Likeness::Certain;
    if (drawn_grid::isDrawnMaze(text)) return Likeness::None;
    if (looksLikeFacts(text) || foreignFormatOf(text)) return Likeness::Likely;
    return likenessToEdgeList(text);
}

} // namespace statewalk::graph
