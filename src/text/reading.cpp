#include "text/reading.h"

#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <utility>

namespace statewalk {
namespace {

constexpr std::size_t longestTitle = 200; // tokens
constexpr std::size_t longestState = 20'000;

/// Stops at the line's end, or sooner if it is too long for a title.
Tokens takeShortLine(Scanner& scanner) {
    Tokens line;
    while (!scanner.peek().endsLine() && line.size() < longestTitle)
        line.push_back(scanner.take());
    return line;
}

bool isEmptyRow(const Tokens& line) {
    return std::ranges::all_of(line, [](const Token& token) { return token.isMarkIn(",;\t"); });
}

bool isLastLine(Scanner fromItsEnd) {
    fromItsEnd.skipMarks(",;\t\n");
    return fromItsEnd.atEnd();
}

Scanner skipLabel(const Scanner& scanner, const TitleTest& isTitle) {
    Scanner ahead = scanner;
    Tokens label;
    while (!ahead.peek().endsLine() && label.size() < longestTitle) {
        const Token token = ahead.take();
        const bool isVariable = token.is("=") && label.size() == 1 && label[0].isWord();
        if (isVariable ||
            (token.isMarkIn(":=") && !label.empty() && label[0].isWord() && isTitle(label)))
            return ahead;
        label.push_back(token);
    }
    return scanner;
}

} // namespace

Scanner skipTitles(Scanner scanner, const TitleTest& isTitle) {
    for (;;) {
        scanner.skipMarks("\n");
        Scanner ahead = scanner;
        const Tokens line = takeShortLine(ahead);
        if (ahead.peek().kind != Token::Kind::LineEnd) break;
        if (!isEmptyRow(line) && !isRuledLine(line) && (!isTitle(line) || isLastLine(ahead))) break;
        ahead.take();
        scanner = ahead;
    }
    return skipLabel(scanner, isTitle);
}

bool isRuledLine(const Tokens& line) {
    const auto isStroke = [](const Token& token) { return token.isMarkIn("-=_*"); };
    const auto isDrawn = [](const Token& token) { return token.isMarkIn("-=_*+|:,;\t"); };
    return std::ranges::all_of(line, isDrawn) &&
           !std::ranges::search_n(line, 3, true, {}, isStroke).empty();
}

Tokens takeState(Scanner scanner) {
    Tokens tokens;
    Brackets brackets;
    while (!scanner.atEnd()) {
        const Token token = scanner.take();
        brackets.note(token);
        if (token.is("\n") && !tokens.empty() && tokens.back().is("\n")) continue;
        if (tokens.size() == longestState)
            refuse(token, say("This is far too long to be one state of a puzzle."));
        tokens.push_back(token);
    }
    brackets.expectAllClosed();
    return tokens;
}

std::vector<Tokens> splitAt(const Tokens& tokens, std::string_view marks) {
    std::vector<Tokens> pieces(1);
    for (const Token& token : tokens) {
        if (token.isMarkIn(marks))
            pieces.emplace_back();
        else
            pieces.back().push_back(token);
    }
    return pieces;
}

bool hasMarkIn(const Tokens& tokens, std::string_view marks) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return token.isMarkIn(marks); });
}

std::vector<Tokens> innermostLists(const Tokens& tokens) {
    std::vector<Tokens> lists;
    Tokens pending;
    bool opened = false;
    const auto dropPending = [&] {
        for (const Token& token : std::exchange(pending, {}))
            if (!token.isMarkIn(",;./|\t\n"))
                refuse(token, say("%1 stands outside the brackets of a list.", quote(token.text)));
    };
    for (const Token& token : tokens) {
        if (token.isMarkIn(Brackets::opening)) {
            dropPending();
            opened = true;
        } else if (!token.isMarkIn(Brackets::closing)) {
            pending.push_back(token);
        } else if (std::exchange(opened, false)) {
            lists.push_back(std::exchange(pending, {}));
        }
    }
    dropPending();
    return lists;
}

Tokens splitCharacters(const Token& token) {
    Tokens characters(token.text.size(), token);
    for (int i = 0; Token& character : characters) {
        character.text = token.text.substr(i, 1);
        character.column += i++;
    }
    return characters;
}

void expectEachOnce(const std::vector<Piece>& pieces, int first,
                    const std::function<std::string(int)>& nameOf) {
    const int last = first + static_cast<int>(pieces.size()) - 1;
    const auto timesOf = [&](int number) {
        return std::ranges::count(pieces, number, &Piece::number);
    };
    int missing = first;
    while (missing <= last && timesOf(missing) > 0)
        ++missing;

    std::vector<bool> seen(pieces.size());
    for (const auto& [number, token] : pieces) {
        if (number < first || number > last)
            refuse(token, say("%1 does not belong, as the numbers here go from 1 to %2, and %3 is "
                              "missing.",
                              quote(token.text), last, nameOf(missing)));
        if (seen[number - first] && timesOf(number) == 2)
            refuse(token,
                   say("%1 appears twice and %2 is missing.", nameOf(number), nameOf(missing)));
        if (seen[number - first])
            refuse(token, say("%1 appears %2 times and %3 is missing.", nameOf(number),
                              timesOf(number), nameOf(missing)));
        seen[number - first] = true;
    }
}

std::optional<int> readWholeNumber(std::string_view text) {
    text = trimmed(text);
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) return {};
    return Token{.text = text}.number();
}

} // namespace statewalk
