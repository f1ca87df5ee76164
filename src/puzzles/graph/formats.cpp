#include "puzzles/graph/formats.h"

#include "model/decode.h"
#include "model/message.h"
#include "model/reading.h"

namespace statewalk::graph {
namespace {

void readAnyForm(std::string_view bytes, Builder& builder, const auto& readPlainList) {
    const std::string text = decodeText(bytes);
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
    blaming(graphFault, [&] { readAnyForm(bytes, builder, readEdgeList); });
    if (estimates.empty()) return blaming(graphFault, [&] { return builder.finish(); });

    blaming(graphFault, [&] { builder.beginEstimates(); });
    return blaming(say("The estimates cannot be read."), [&] {
        readAnyForm(estimates, builder, readEstimateList);
        return builder.finish();
    });
}

} // namespace statewalk::graph
