#include "search/core/duplicate_rule.h"

#include "text/message.h"

namespace statewalk {

DuplicateRule DuplicateRule::of(Revisit usual, const SearchRules& inForce) {
    if (inForce.treeSearch) return {Revisit::Always};
    switch (inForce.duplicates) {
    case Duplicates::OwnPath: return {Revisit::OffOwnPath};
    case Duplicates::Closed: return {Revisit::Always, true};
    case Duplicates::PathAndClosed: return {Revisit::OffOwnPath, true};
    default: break;
    }
    switch (inForce.cheaperPath) {
    case CheaperPath::Ignored: return {Revisit::Never};
    case CheaperPath::Reopens: return {Revisit::IfCheaper};
    case CheaperPath::Updates: return {Revisit::IfCheaperAndWaiting};
    case CheaperPath::AddedAgain: return {Revisit::AgainIfCheaper};
    default: break;
    }
    const bool remembersLess = usual == Revisit::UntilExpanded || usual == Revisit::OffOwnPath;
    return {inForce.duplicates == Duplicates::Reached && remembersLess ? Revisit::Never : usual};
}

std::string DuplicateRule::describe() const {
    switch (revisit) {
    case Revisit::Always:
        return dropsExpanded ? say("Add every successor. When a node's turn comes, drop it if its "
                                   "state has already been expanded.")
                             : say("Tree search: add every successor, even one seen before.");
    case Revisit::OffOwnPath:
        return dropsExpanded
                   ? say("Skip a successor that is already on its own path. When a node's turn "
                         "comes, drop it if its state has already been expanded.")
                   : say("Skip a successor only if it is already on its own path.");
    case Revisit::Never: return say("Skip a successor that has been seen before.");
    case Revisit::UntilExpanded:
        return say("Skip a successor that has already been expanded. If it is still waiting, keep "
                   "the newer route.");
    case Revisit::IfCheaper:
        return say("If a state is reached again, keep the cheaper route. If both cost the same, "
                   "keep the old one.");
    case Revisit::IfCheaperAndWaiting:
        return say("If a waiting state is reached again, keep the cheaper route, or the old one in "
                   "a tie. Never go back to an expanded state.");
    default:
        return say("If a state is reached again, add it only if the new route is cheaper. The old "
                   "route stays, and may be expanded too.");
    }
}

std::vector<CodeLine> DuplicateRule::pseudoCode(int indent) const {
    const CodeLine add{indent, say("else add it to the frontier"), {Event::Add}};
    const CodeLine replace{
        indent, say("else add it, replacing the old one"), {Event::Add, Event::Withdraw}};
    const auto skip = [=](const std::string& text) {
        return CodeLine{indent, text, {Event::Skip}};
    };
    switch (revisit) {
    case Revisit::Always: return {{indent, say("add it to the frontier"), {Event::Add}}};
    case Revisit::OffOwnPath: return {skip(say("if on the path: skip it")), add};
    case Revisit::Never: return {skip(say("if seen before: skip it")), add};
    case Revisit::UntilExpanded: return {skip(say("if expanded before: skip it")), replace};
    case Revisit::IfCheaper: return {skip(say("if no cheaper than before: skip it")), replace};
    case Revisit::IfCheaperAndWaiting:
        return {skip(say("if expanded or no cheaper: skip it")), replace};
    default: return {skip(say("if no cheaper than before: skip it")), add};
    }
}

} // namespace statewalk
