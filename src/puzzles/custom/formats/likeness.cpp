#include "puzzles/custom/formats/likeness.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace statewalk::custom {
namespace {

/// What the heads of a text's clauses show.
struct Signs {
    int rules = 0;
    bool hasEnd = false;     ///< start/1 or goal/1
    bool hasStep = false;    ///< a step clause that cannot be an edge
    bool mayBeStep = false;  ///< step(up,1,2), which may be an edge that costs 2
    bool makesMoves = false; ///< a rule has the name or the shape of a move
    int edges = 0;           ///< the most facts of one relation that could be edges
};

bool matches(const QString& text, const QRegularExpression& pattern) {
    return pattern.match(text).hasMatch();
}

Signs signsIn(QString text) {
    using Pattern = QRegularExpression;
    static const Pattern prose(R"('[^'\n]*'|"[^"\n]*"|%.*|/\*(?:[^*]++|\*(?!/))*+\*/)");
    static const Pattern head(
        R"((?:^|(?<=\)\.)|(?<=\. ))[ \t]*([a-z]\w*)(\((?:[^()]++|(?2))*+\))?\s*(:-|\.|$))",
        Pattern::MultilineOption | Pattern::CaseInsensitiveOption);
    static const Pattern likeMove(R"(^(moves?|mov|s|succ|successor|action|transition)(_|$))");
    static const Pattern twoStates(R"([(,]\s*(\w+\(|\[)[^|]*[)\]]\s*,(?:[^|]*,)?\s*\1[^|]*$)");
    // Arad may be a name, but X and _ are variables.
    static const Pattern variable(R"(\b_|[(\[][^()]*[(\[][^()]*\b[A-Z]|\b([A-Z]\w*)\b.*\b\1\b)");
    static const Pattern likeEdge(R"(^\(([^,]+,[^,]+|.+,.+,\s*[\d.]+\s*)\)$)");
    static const Pattern betweenNumbers(R"(^\(\s*[a-z][^,]*,\s*\d+\s*,\s*\d+\s*\)$)");

    const bool hasFullStops = text.contains(")."); // "note:- see below" is no rule
    Signs signs;
    std::map<QString, int> facts;
    for (const QRegularExpressionMatch& clause : head.globalMatch(text.replace(prose, " "))) {
        const QString name = clause.captured(1);
        const QString arguments = clause.captured(2);
        const bool rule = clause.captured(3) == ":-";
        const bool general = rule || matches(arguments, variable);
        if (rule && name[0].isLower() && (!arguments.isEmpty() || hasFullStops)) ++signs.rules;
        if (arguments.isEmpty()) continue;
        if (name == "start" || name == "goal") {
            signs.hasEnd = true;
        } else if (name == "step" && (general || !matches(arguments, likeEdge))) {
            signs.hasStep |= arguments.count(',') >= 2;
        } else if (general && !clause.captured(3).isEmpty()) {
            signs.makesMoves |= (rule && matches(name, likeMove)) || matches(arguments, twoStates);
        } else if (arguments.contains(',')) {
            signs.mayBeStep |= name == "step" && matches(arguments, betweenNumbers);
            signs.edges = std::max(signs.edges, ++facts[name]);
        }
    }
    return signs;
}

} // namespace

Likeness likenessToRules(std::string_view text) {
    constexpr std::size_t mostSearched = 100'000;
    text = text.substr(0, mostSearched);
    if (text.find(":-") == text.npos && text.find(").") == text.npos) return Likeness::None;
    const Signs signs = signsIn(QString::fromUtf8(text));
    if (signs.hasStep && (signs.hasEnd || signs.edges == 0)) return Likeness::Certain;
    if (signs.edges == 0)
        return signs.rules > 0 || signs.hasEnd || signs.makesMoves ? Likeness::Certain
                                                                   : Likeness::None;
    if (signs.mayBeStep || signs.hasStep) return Likeness::Likely;
    const bool mostlyEdges = signs.edges > 2 * (signs.rules + (signs.hasEnd ? 1 : 0));
    if (!signs.makesMoves) return mostlyEdges ? Likeness::None : Likeness::Faint;
    // A few facts, such as opposite(left,right), are there to serve the rules.
    constexpr int mostHelperFacts = 2;
    return signs.edges <= mostHelperFacts ? Likeness::Certain : Likeness::Likely;
}

} // namespace statewalk::custom
