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
        return dropsExpanded ? say("Every successor is added. When a node leaves the frontier, it "
                                   "is dropped if its state has been expanded.")
                             : say("Tree search: every successor is added, seen or not.");
    case Revisit::OffOwnPath:
        return dropsExpanded
                   ? say("A successor is skipped if its state is on its own path. When a node "
                         "leaves the frontier, it is dropped if its state has been expanded.")
                   : say("A successor is skipped only if its state is on its own path.");
    case Revisit::Never: return say("A successor is added only if its state is new.");
    case Revisit::UntilExpanded:
        return say("A successor is added unless its state has been expanded. An older entry for it "
                   "leaves.");
    case Revisit::IfCheaper:
        return say("A successor is added if its state is new, or its path is strictly cheaper than "
                   "the best known. The dearer entry leaves.");
    case Revisit::IfCheaperAndWaiting:
        return say("A successor is added if its state is new. It replaces a waiting entry if its "
                   "path is strictly cheaper. An expanded state is final.");
    default:
        return say("A successor is added if its state is new, or its path is strictly cheaper than "
                   "the best known. The dearer entry stays, and may be expanded too.");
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
