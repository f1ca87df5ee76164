// The fuzzers' engine, which takes the place of SWI-Prolog so that no random program is ever run.
// It takes every program for the same puzzle of four states, and can read hardly any graph's facts.

#include "prolog/engine.h"

#include <QRegularExpression>

namespace statewalk::prolog {
namespace {

/// Undoes stringLiteral() for the first text in a request.
std::string firstTextIn(const std::string& request) {
    std::string text;
    for (std::size_t at = request.find('"') + 1; request.at(at) != '"'; ++at) {
        const bool escaped = request[at] == '\\';
        if (escaped) ++at;
        if (!escaped || request.at(at) == '"' || request[at] == '\\') {
            text += request[at];
        } else {
            text += static_cast<char>(std::stoi(request.substr(at, 2), nullptr, 8));
            at += 2;
        }
    }
    return text;
}

/// Every clause but a list of neighbours is left unread, and so goes to Statewalk's own reader.
Reply factsIn(const std::string& text) {
    static const QRegularExpression clause(
        R"(\s*(\w+)\((\w+), ?(\[([\w,-]*)\])\)\.|(?:'.*?'|%.*|[\s\S])+?(?:\.(?=\s)|\z))");
    Reply reply;
    for (const auto& found : clause.globalMatch(QString::fromStdString(text))) {
        const auto part = [&](int group) { return found.captured(group).toStdString(); };
        const std::string from = std::to_string(found.capturedStart());
        if (part(1).empty()) {
            reply.push_back({{"unread", from, part(0)}});
            continue;
        }
        reply.push_back({{"fact", from, part(1), 'w' + part(2), 'w' + part(3)}});
        reply.push_back({{"items"}});
        for (const QString& item : found.captured(4).split(',', Qt::SkipEmptyParts))
            reply.back().fields.push_back('w' + item.toStdString());
    }
    return reply;
}

Reply predicatesIn(const std::string& program) {
    Reply reply;
    for (const auto& [name, arity] : {std::pair{"start", "1"}, {"goal", "1"}, {"step", "3"}})
        if (program.find(name) != std::string::npos) reply.push_back({{"defines", name, arity}});
    return reply;
}

/// The moves' names are as hard to read as those of a real program can be.
Reply stepsFrom(char state) {
    Reply reply;
    for (const char* move : {"up", "pour(a,b)", "'Go left, then \"on\"'", "[1,2]-x", "up", "7"}) {
        const int next = (state - '0' + static_cast<int>(reply.size()) + 1) % 4;
        reply.push_back({{next == 3 ? "goal" : "other", std::to_string(next), move, "1"}});
    }
    return reply;
}

Reply typedTerm(const std::string& text) {
    if (text.size() == 1 && text[0] >= '0' && text[0] <= '3')
        return {{{"term", text, text == "3" ? "goal" : "other"}}};
    return {{{"fault", "1", "0", "unreadable"}}};
}

Reply replyTo(const std::string& request) {
    const std::string name = request.substr(0, request.find_first_of("(."));
    const std::string state = request.substr(request.find('\n') + 1, 1);
    if (name == "facts") return factsIn(firstTextIn(request));
    if (name == "load") return predicatesIn(firstTextIn(request));
    if (name == "state" || name == "move") return typedTerm(firstTextIn(request));
    if (name == "outline") return {{{"start", "0", "other"}}, {{"goal_state", "3"}}};
    if (name == "bridge") return {{{"step", "search", "go/2", "step(m,A,B)", "go(A,B)"}}};
    if (name == "expand") return stepsFrom(state[0]);
    if (name == "look") return {{{"number", state, "0"}}, {{"list", "", "0"}}};
    if (name == "estimates") return {{{"estimate", "mine"}}};
    if (name == "estimate") return {{{"value", "0"}}};
    return {};
}

} // namespace

Engine::Engine() : owner_() {}

Engine::Engine(std::initializer_list<const char*> /*extras*/) : Engine() {}

Reply Engine::ask(const std::string& request, Limits /*limits*/, const Listener& listener) {
    Reply reply = replyTo(request);
    if (!listener) return reply;
    for (const Record& record : reply)
        listener(record);
    return {};
}

} // namespace statewalk::prolog
