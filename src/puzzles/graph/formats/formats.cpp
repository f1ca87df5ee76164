#include "puzzles/graph/formats/formats.h"

#include "text/csv_reader.h"
#include "text/decode.h"
#include "text/drawn_grid.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

/// The text from its first line that is neither blank nor a comment.
Line pastComments(Line rest) {
    for (; !rest.text.empty(); ++rest.number) {
        const std::string_view line = trimmed(rest.text.substr(0, rest.text.find('\n')));
        if (!line.empty() && !isCommentLine(line))
            return {rest.number, rest.text.substr(rest.text.find_first_not_of(" \t"))};
        rest.text.remove_prefix(std::min(rest.text.find('\n'), rest.text.size() - 1) + 1);
    }
    return rest;
}

/// A text in one of the formats that programs read: XML, DOT, Python or JSON.
struct GraphCode {
    std::optional<Line> title;
    Line code;
    void (*read)(Line code, Builder& builder) = nullptr;
};

std::optional<GraphCode> graphCodeIn(std::string_view text) {
    static const TextPattern likeCode(
        R"([{}\[<=]|\A(//|/\*|["'(]|import |from |(strict +)?(di)?graph( +\S+)?\z))");
    GraphCode found{.code = pastComments({1, text})};
    const Line first{found.code.number, found.code.text.substr(0, found.code.text.find('\n'))};
    if (!likeCode.isIn(trimmed(first.text))) {
        found.title = first;
        found.code = pastComments({first.number, found.code.text.substr(first.text.size())});
    }
    if (isGraphXml(found.code))
        found.read = readGraphXml;
    else if (isDot(found.code))
        found.read = readDot;
    else if (isDictionary(found.code))
        found.read = readDictionaries;
    return found.read ? std::optional(found) : std::nullopt;
}

/// Returns false, and reads nothing, unless the text is a table, Prolog or other code.
bool readFormalText(std::string_view text, Builder& builder) {
    if (readTables(text, builder)) return true;
    if (looksLikeFacts(text)) {
        readFacts(text, builder);
        return true;
    }
    const auto found = graphCodeIn(text);
    if (found && found->title)
        builder.passOverTitle(found->title->number, trimmed(found->title->text));
    if (found) found->read(found->code, builder);
    return found.has_value();
}

/// Text that is copied from Markdown may still stand between two lines of ```.
std::string_view withoutFence(std::string_view text) {
    const std::size_t first = text.find('\n');
    const std::size_t last = text.rfind("\n```");
    const bool fenced = text.starts_with("```") && trimmed(text).ends_with("\n```") && first < last;
    return fenced ? text.substr(first, last - first) : text;
}

void readGraphText(std::string_view text, Builder& builder) {
    text = withoutFence(text);
    if (isMatrixText(text)) return readMatrixText(text, builder);
    if (readFormalText(text, builder)) return;
    if (drawn_grid::isDrawnMaze(text))
        throw InputError(say("This looks like a maze. Open it as a maze, and not as a graph."));
    if (const auto format = foreignFormatOf(text))
        throw InputError(say("This looks like %1, which Statewalk does not read. Write the header "
                             "from,to,cost and then one edge a line, such as Arad,Sibiu,140.",
                             *format));
    if (isNeighbourList(text)) return readNeighbourList(text, builder);
    readEdgeList(text, builder);
}

/// Rows of numbers may be a board or a maze too. Few of those make a graph that has no loops.
Likeness likenessOfNumbers(std::string_view text) {
    try {
        const Drawing drawing = readGraph(text);
        const auto isLoop = [](const Edge& edge) { return edge.from == edge.to; };
        const auto isTwoWay = [](const Edge& edge) { return !edge.oneWay && edge.cost == 1; };
        if (drawing.edges.empty() || std::ranges::any_of(drawing.edges, isLoop))
            return Likeness::Faint;
        return drawing.nodes.size() > 3 || std::ranges::all_of(drawing.edges, isTwoWay)
                   ? Likeness::Certain
                   : Likeness::Likely;
    } catch (const InputError&) {
        return Likeness::Faint;
    }
}

std::string decodeUnlessEmpty(std::string_view bytes) {
    std::string text = decodeText(bytes);
    if (trimmed(text).empty()) throw InputError(say("The text is empty."));
    return text;
}

} // namespace

Drawing readGraph(std::string_view bytes, bool directed, std::string_view estimates) {
    Builder builder(directed);
    const std::string graphFault = say("The graph cannot be read.");
    blaming(graphFault, [&] { readGraphText(decodeUnlessEmpty(bytes), builder); });
    if (estimates.empty()) return blaming(graphFault, [&] { return builder.finish(); });

    blaming(graphFault, [&] { builder.beginEstimates(); });
    return blaming(say("The estimates cannot be read."), [&] {
        const std::string text = decodeUnlessEmpty(estimates);
        if (!readFormalText(text, builder)) readEstimateList(text, builder);
        return builder.finish();
    });
}

Likeness likenessToGraph(std::string_view text) {
    text = withoutFence(text);
    if (separatorOfTables(text)) return Likeness::Certain;
    if (drawn_grid::isDrawnMaze(text)) return Likeness::None;
    if (isMatrixText(text)) return likenessOfNumbers(text);
    if (const auto found = graphCodeIn(text)) {
        static const TextPattern named(R"([:"'<-]|dict\()");
        return found->read != readDictionaries || named.isIn(found->code.text)
                   ? Likeness::Certain
                   : likenessOfNumbers(text);
    }
    if (looksLikeFacts(text) || foreignFormatOf(text) || isNeighbourList(text))
        return Likeness::Likely;
    return likenessToEdgeList(text);
}

} // namespace statewalk::graph
