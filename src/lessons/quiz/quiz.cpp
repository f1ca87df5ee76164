#include "lessons/quiz/quiz.h"

#include "search/trace/narration.h"
#include "text/csv_reader.h"
#include "text/message.h"

namespace statewalk {
namespace {

std::string sumOfF(const Trace& trace, int node) {
    const Trace::Entry& entry = trace.nodes()[node];
    const std::string g = trace.write(entry.g);
    const std::string h = trace.write(entry.h);
    const std::string f = trace.write(trace.f(node));
    if (trace.algorithm().takes(Switch::Weight))
        return say("%1 + %2 × %3 = %4", g, trace.weight(), h, f);
    return say("%1 + %2 = %3", g, h, f);
}

/// The g, h or f by which the algorithm chooses.
double priorityOf(const Trace& trace, int node) {
    switch (trace.algorithm().choice) {
    case Choice::LowestG: return trace.nodes()[node].g;
    case Choice::LowestF: return trace.f(node);
    default: return trace.nodes()[node].h;
    }
}

/// A node's name. Where several nodes on the frontier share that, it also says which is meant.
std::string nameAmong(const Trace& trace, int node, int rival, bool opensSentence = false) {
    std::string name = opensSentence ? openingNodeName(trace, node) : nodeName(trace, node);
    const int parent = trace.nodes()[node].parent;
    if (node == rival || parent == Trace::none || nodeName(trace, node) != nodeName(trace, rival))
        return name;
    return say("%1 (node %2, reached from %3)", name, nodeNumber(trace, node),
               nodeName(trace, parent));
}

/// How far a number on screen is from the true one.
double errorOnScreen(const Trace& trace, double number) {
    return std::abs(readDecimal(trace.write(number)).value_or(number) - number);
}

} // namespace

Quiz::Quiz(std::shared_ptr<const Trace> trace, int cursor)
    : trace_(std::move(trace)), cursor_(choiceFrom(cursor)) {
    if (!cursor_) cursor_ = choiceFrom(0);
}

std::optional<int> Quiz::choiceFrom(int cursor) const {
    for (; cursor < trace_->length(); ++cursor)
        if (trace_->at(cursor + 1).event == Event::Take && trace_->at(cursor).frontier > 1)
            return cursor;
    return {};
}

/// Where the rules are the defaults, a pupil may not know them, and so any tie is accepted.
bool Quiz::tiesCount() const {
    const SearchRules& rules = trace_->rules();
    const Choice choice = trace_->algorithm().choice;
    return choice == Choice::Shallowest || choice == Choice::Deepest ||
           rules.tieBreak == TieBreak::LastIn || rules.tieBreak == TieBreak::Alphabetical ||
           rules.tieBreak == TieBreak::ByName ||
           (rules.tieBreak == TieBreak::FirstIn && rules.chosen.contains(Switch::TieBreak));
}

std::string Quiz::rule() const {
    const Algorithm& algorithm = trace_->algorithm();
    const TieBreak tieBreak = trace_->rules().tieBreak;
    std::string choice = describeChoice(algorithm, trace_->rules());
    if (algorithm.choice == Choice::Shallowest && tieBreak == TieBreak::FirstIn) return choice;
    if (tiesCount()) return choice + ' ' + describeTies(tieBreak);
    if (tieBreak == TieBreak::LowestH)
        return say("%1 In a tie, the lowest h goes first. If that ties too, any of them is right.",
                   choice);
    return say("%1 If several tie, any of them is right.", choice);
}

std::vector<int> Quiz::candidates() const {
    constexpr std::size_t mostCandidates = 200;
    std::vector<int> nodes = trace_->frontierAt(cursor(), mostCandidates);
    std::ranges::sort(nodes);
    return nodes;
}

/// Numbers tie if they look equal, and also if they are too close for the search to tell apart.
bool Quiz::tiesOnPriority(int node) const {
    const Trace& trace = *trace_;
    const Rank own = trace.nodes()[node].rank;
    const Rank best = trace.nodes()[taken()].rank;
    const bool lookEqual =
        trace.write(priorityOf(trace, node)) == trace.write(priorityOf(trace, taken()));
    const Choice choice = trace.algorithm().choice;
    if (choice == Choice::Shallowest || choice == Choice::Deepest) return own == best;
    if (choice == Choice::BestOfLevel || choice == Choice::DeepestThenLowestH)
        return own.first == best.first && (lookEqual || own == best);
    return lookEqual || own.first == best.first;
}

bool Quiz::allows(int node) const {
    const Trace& trace = *trace_;
    if (tiesCount()) return node == taken();
    if (trace.role(node, cursor()) != Role::Frontier || !tiesOnPriority(node)) return false;
    return trace.rules().tieBreak != TieBreak::LowestH ||
           trace.write(trace.nodes()[node].h) == trace.write(trace.nodes()[taken()].h);
}

std::string Quiz::whyItLosesTheTie(int node) const {
    const std::string next = nameAmong(*trace_, taken(), node, true);
    const std::string picked = nameAmong(*trace_, node, taken());
    const Choice choice = trace_->algorithm().choice;
    const std::string equal = choice == Choice::Shallowest || choice == Choice::Deepest
                                  ? say("%1 is just as deep as %2", next, picked)
                                  : say("%1 ties with %2", next, picked);
    switch (trace_->rules().tieBreak) {
    case TieBreak::LastIn: return say("%1, and in a tie the newest goes first.", equal);
    case TieBreak::Alphabetical: return say("%1, and its path is earlier in the alphabet.", equal);
    case TieBreak::ByName: return say("%1.", equal) + ' ' + describeTies(TieBreak::ByName);
    default: return say("%1, and in a tie the oldest goes first.", equal);
    }
}

std::string Quiz::whyNot(int node) const {
    const Trace& trace = *trace_;
    const Trace::Entry& own = trace.nodes()[node];
    const Trace::Entry& best = trace.nodes()[taken()];
    const std::string picked = nameAmong(trace, node, taken(), true);
    const std::string next = nameAmong(trace, taken(), node);
    const std::string opensWithNext = nameAmong(trace, taken(), node, true);
    const Choice choice = trace.algorithm().choice;
    if (trace.role(node, cursor()) != Role::Frontier)
        return say("%1 is not waiting to be explored. %2 goes next.", picked, opensWithNext);
    if (choice == Choice::Shallowest && trace.rules().tieBreak == TieBreak::FirstIn)
        return say("%1 has waited longer than %2.", opensWithNext, nameAmong(trace, node, taken()));
    if (tiesCount() && tiesOnPriority(node)) return whyItLosesTheTie(node);
    if (choice == Choice::Shallowest)
        return say("%1 is at depth %2, but %3 is only at %4.", picked, own.depth, next, best.depth);
    if ((choice == Choice::Deepest || choice == Choice::DeepestThenLowestH) &&
        own.depth < best.depth)
        return say("%1 is at depth %2, but %3 is deeper, at %4.", picked, own.depth, next,
                   best.depth);
    if (choice == Choice::BestOfLevel && own.depth != best.depth)
        return say("%1 is on the level above %2, and that level is not finished.", opensWithNext,
                   nameAmong(trace, node, taken()));
    if (choice == Choice::LowestG && !tiesOnPriority(node))
        return say("%1 has g = %2, but %3 has only %4.", picked, trace.write(own.g), next,
                   trace.write(best.g));
    if (choice == Choice::LowestF && !tiesOnPriority(node))
        return say("%1 has f = %2, but %3 has only %4.", picked, sumOfF(trace, node), next,
                   sumOfF(trace, taken()));
    return say("%1 has h = %2, but %3 has only %4.", picked, trace.write(own.h), next,
               trace.write(best.h));
}

Quiz::Reply Quiz::pick(int node) {
    const std::string next = nameAmong(*trace_, taken(), node);
    if (node == taken()) return count({true, say("Right: %1 goes next.", next)});
    if (allows(node))
        return count({true, say("Right: %1 ties with %2, which the search happens to take first.",
                                nameAmong(*trace_, node, taken()), next)});
    return count({false, say("No. %1", whyNot(node))});
}

Quiz::Reply Quiz::giveF(double f) {
    const Trace::Entry& entry = trace_->nodes()[taken()];
    const double exact = trace_->f(taken());
    // The answer may be as far out as the numbers on screen are, and no further.
    const double slack = std::max(errorOnScreen(*trace_, exact),
                                  errorOnScreen(*trace_, entry.g) +
                                      trace_->weight() * errorOnScreen(*trace_, entry.h));
    const bool right = !cheaper(f + slack, exact) && !cheaper(exact + slack, f);
    const std::string why =
        say("%1 goes next, and its f is %2.", nodeName(*trace_, taken()), sumOfF(*trace_, taken()));
    return count({right, right ? say("Right: %1", why) : say("Not %1: %2", writeInFull(f), why)});
}

Quiz::Reply Quiz::count(Reply reply) {
    score_ += reply.right ? 1 : 0;
    cursor_ = ++answered_ < mostQuestions ? choiceFrom(cursor() + 1) : std::nullopt;
    return reply;
}

} // namespace statewalk
