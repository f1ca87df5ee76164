#include "puzzles/graph/formats/literals.h"

#include "puzzles/graph/formats/code_scanner.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace statewalk::graph {
namespace {

[[noreturn]] void refuseProgram(int line, const std::string& word) {
    refuseLine(line, say("%1 is program code, which Statewalk does not run. Keep only the "
                         "dictionaries, such as graph = {'A': {'B': 2}}.",
                         quote(word)));
}

class LiteralReader {
public:
    explicit LiteralReader(Line code) : scanner_(code) {}

    std::vector<Assignment> read() {
        std::vector<Assignment> all;
        while (!scanner_.atEnd()) {
            if (scanner_.peek().is("import") || scanner_.peek().is("from"))
                skipLine();
            else if (scanner_.peek().kind == CodeToken::Kind::Quoted)
                scanner_.take(); // a docstring
            else if (!scanner_.skip(";") && !scanner_.skip(","))
                all.push_back({takeVariable(), takeValue(1)});
        }
        return all;
    }

private:
    void skipLine() {
        const int line = scanner_.peek().line;
        while (!scanner_.atEnd() && scanner_.peek().line == line)
            scanner_.take();
    }

    /// Reads "graph =", "const graph =" or "int graph[4][4] =", if the next value has a name.
    std::string takeVariable() {
        if (scanner_.peek().kind != CodeToken::Kind::Word) return {};
        const CodeToken first = scanner_.take();
        std::string name = first.text;
        for (bool declared = false; !scanner_.skip("=");) {
            const CodeToken next = scanner_.take();
            const bool word = next.kind == CodeToken::Kind::Word;
            if (next.line != first.line || (!word && !next.is("[") && !next.is("]")) ||
                (next.is("[") && !declared && !scanner_.peek().is("]")))
                refuseProgram(first.line, first.text);
            if (word && !scanner_.peek().is("]")) name = next.text;
            declared = true;
        }
        return name;
    }

    Literal takeValue(int depth) {
        constexpr int mostValues = 10 * mostEdges;
        const int line = scanner_.peek().line;
        if (++values_ > mostValues)
            refuseLine(line, say("There are more values than a graph within the limit of %1 edges "
                                 "needs.",
                                 writeCount(mostEdges)));
        if (scanner_.skip("{")) return takeItems(line, "}", depth);
        if (scanner_.skip("[")) return takeItems(line, "]", depth);
        if (scanner_.skip("(")) return takeItems(line, ")", depth);
        if (!scanner_.peek().isName()) scanner_.refuseNext(say("a name, a number or a bracket"));
        CodeToken token = scanner_.take();
        if (token.kind == CodeToken::Kind::Quoted)
            return {Literal::Kind::Quoted, line, std::move(token.text)};
        if (scanner_.peek().line == line && scanner_.skip("(")) return takeCall(token, depth);
        return {Literal::Kind::Word, line, std::move(token.text)};
    }

    Literal takeItems(int line, std::string_view closing, int depth) {
        expectShallow(depth, line);
        Literal whole{Literal::Kind::List, line};
        while (!scanner_.skip(closing)) {
            whole.items.push_back(takeValue(depth + 1));
            const auto skipColon = [this] { return scanner_.skip(":") || scanner_.skip("="); };
            if (whole.items.size() == 1 && skipColon())
                whole.kind = Literal::Kind::Dictionary;
            else if (whole.isDictionary() && !skipColon())
                scanner_.refuseNext(quote(":"));
            if (whole.isDictionary()) whole.items.push_back(takeValue(depth + 1));
            // NumPy prints a matrix without commas.
            const Literal& last = whole.items.back();
            const bool commaNeeded = closing != "]" || (!last.isList() && !last.isNumber());
            if (!scanner_.skip(",") && commaNeeded && !scanner_.peek().is(closing))
                scanner_.refuseNext(say("a comma or %1", quote(closing)));
        }
        return whole;
    }

    /// Reads the arguments of a function that only wraps a value, as set([...]) does.
    Literal takeCall(const CodeToken& function, int depth) {
        constexpr std::array wrappers{
            "dict",  "ordereddict", "set",     "frozenset",       "list", "tuple", "array",
            "float", "graph",       "digraph", "undirectedgraph", "arc",  "edge"};
        const std::string name = lowerCase(function.text.substr(function.text.rfind('.') + 1));
        if (std::ranges::count(wrappers, name) == 0) refuseProgram(function.line, function.text);
        Literal arguments = takeItems(function.line, ")", depth);
        if (!arguments.isList() || arguments.items.size() != 1) return arguments;
        Literal value = std::move(arguments.items[0]);
        if (!value.isSingle())
            value.text = name;
        else if (name == "float")
            value.kind = Literal::Kind::Word;
        else
            refuseProgram(function.line, function.text); // set('BC') is a set of two letters
        return value;
    }

    CodeScanner scanner_;
    int values_ = 0;
};

} // namespace

bool Literal::isNumber() const {
    return kind == Kind::Word && readDecimal(text);
}

bool Literal::isNothing() const {
    return kind == Kind::Word && (text == "None" || text == "null");
}

std::string Literal::asName() const {
    if (isSingle() && !isNothing()) return text;
    if (!isList() || items.empty() || !std::ranges::all_of(items, &Literal::isNumber))
        refuseLine(line, say("The name of a node should stand here, such as 'A'."));
    return '(' + join(items, ",", &Literal::text) + ')';
}

std::vector<Assignment> readAssignments(Line code) {
    return LiteralReader(code).read();
}

} // namespace statewalk::graph
