#include "search/trace/pseudo_code.h"

#include "text/message.h"

namespace statewalk {
namespace {

using Code = std::vector<CodeLine>;

bool isLitBy(const CodeLine& line, Event event) {
    return std::ranges::count(line.events, event) > 0;
}

/// The first line that an event highlights. It must exist: an algorithm that takes a switch has all
/// the lines that the switch changes.
Code::iterator lineFor(Code& code, Event event) {
    return std::ranges::find_if(code, [=](const CodeLine& line) { return isLitBy(line, event); });
}

void showOrder(Code& code, const Algorithm& algorithm, OrderKind order) {
    std::string& text = lineFor(code, Event::Expand)->text;
    const bool backwards = algorithm.searchesBackwards;
    if (order == OrderKind::Reversed)
        text = backwards ? say("for each neighbour, in reverse:")
                         : say("for each successor, in reverse:");
    if (order == OrderKind::Listed)
        text = backwards ? say("for each neighbour, in your order:")
                         : say("for each successor, in your order:");
    if (order == OrderKind::Alphabetical)
        text = backwards ? say("for each neighbour, from A to Z:")
                         : say("for each successor, from A to Z:");
}

std::string remarkOnTies(TieBreak tieBreak) {
    switch (tieBreak) {
    case TieBreak::LastIn: return say("(in a tie, the newest)");
    case TieBreak::LowestH: return say("(in a tie, the lowest h)");
    case TieBreak::ByName: return say("(in a tie, by name from A to Z)");
    default: return say("(in a tie, by path from A to Z)");
    }
}

void showTieBreak(Code& code, const Algorithm& algorithm, TieBreak tieBreak) {
    if (tieBreak == TieBreak::FirstIn) return;
    const auto take = lineFor(code, Event::Take);
    if (algorithm.choice == Choice::Shallowest) take->text = say("take the shallowest node");
    code.insert(take + 1, {take->indent + 1, remarkOnTies(tieBreak)});
}

/// Replaces the lines that skip and add a successor.
void showDuplicateRule(Code& code, const DuplicateRule& rule) {
    const Code lines = rule.pseudoCode(lineFor(code, Event::Add)->indent);
    const auto skip = code.erase(lineFor(code, Event::Skip));
    if (lines.size() > 1) code.insert(skip, lines.front());
    const auto add = lineFor(code, Event::Add);
    if (!isLitBy(*(add - 1), Event::CutOff)) *add = lines.back(); // or it still needs its "else"
    if (!rule.dropsExpanded) return;
    const auto take = lineFor(code, Event::Take);
    code.insert(take + 1, {take->indent, say("if expanded before: drop it"), {Event::Discard}});
}

/// Replaces the goal test with two: one of the start, and one of each successor that is added.
void testOnGeneration(Code& code) {
    const std::vector<Event> tests{Event::Test, Event::Found};
    code.erase(lineFor(code, Event::Test));
    const auto start = lineFor(code, Event::Start);
    code.insert(start + 1,
                {start->indent, say("if the start is the goal: stop"), tests, CodeLine::TheStart});
    const auto add = lineFor(code, Event::Add);
    code.insert(add + 1, {add->indent, say("if the added one is the goal: stop"), tests,
                          CodeLine::ASuccessor});
}

} // namespace

std::vector<CodeLine> pseudoCodeFor(const Algorithm& algorithm, const SearchRules& rules) {
    const SearchRules inForce = algorithm.inForce(rules);
    const Algorithm& variant = algorithm.under(inForce);
    Code code = variant.pseudoCode;
    if (inForce.firstLimit > 0)
        lineFor(code, Event::Restart)->text = say("for a limit of 1, 2, 3 and so on:");
    if (algorithm.takes(Switch::DepthLimit))
        lineFor(code, Event::Restart)->text = say("set the depth limit to %1", inForce.depthLimit);
    if (algorithm.takes(Switch::Weight))
        lineFor(code, Event::Take)->text = say("take the lowest f = g + %1 × h", inForce.weight);
    if (algorithm.takes(Switch::BeamWidth))
        lineFor(code, Event::Drop)->text =
            say("if the beam of %1 is full: drop it", inForce.beamWidth);
    showOrder(code, algorithm, kindOfOrder(inForce.order));
    if (const auto rule = DuplicateRule::of(variant.revisit, inForce);
        rule != DuplicateRule{variant.revisit})
        showDuplicateRule(code, rule);
    showTieBreak(code, algorithm, inForce.tieBreak);
    if (inForce.testOnGeneration) testOnGeneration(code);
    if (inForce.ignoresGoal) code.erase(lineFor(code, Event::Test));
    return code;
}

bool hasJustRun(const CodeLine& line, const Trace& trace, int cursor) {
    if (cursor == 0 || !isLitBy(line, trace.at(cursor).event)) return false;
    if (line.subject == CodeLine::AnyNode) return true;
    const bool isStart = trace.nodes()[trace.at(cursor).node].parent == Trace::none;
    return isStart == (line.subject == CodeLine::TheStart);
}

} // namespace statewalk
