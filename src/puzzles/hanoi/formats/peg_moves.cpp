#include "model/move_list.h"
#include "puzzles/hanoi/formats/notation.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

/// A move's pegs as they were written, whether or not the towers have them.
struct PegPair {
    Token from;
    Token to;
};

bool isPegName(const Token& token) {
    return token.isNumber() || token.isOneOf({"a", "b", "c", "d", "e", "f", "g", "h"});
}

Token takePeg(Scanner& scanner) {
    scanner.skipMarks("\t");
    scanner.skip({"peg", "rod", "tower", "pole"});
    return scanner.take();
}

/// "move(1,3)"
std::optional<PegPair> takeTerm(Scanner& scanner) {
    scanner.skipMarks("\t");
    if (!scanner.skip({"move"}) || !scanner.skip({"("})) return {};
    const Token from = takePeg(scanner);
    scanner.skipMarks(",;\t");
    const Token to = takePeg(scanner);
    if (!scanner.skip({")"})) return {};
    return PegPair{from, to};
}

/// "1->3", "1-3", "A to C", "Move disk 1 from A to C". Only the pegs count.
std::optional<PegPair> takePhrase(Scanner& scanner) {
    scanner.skip({"move"});
    if (scanner.skip({"ring", "disk", "disc"}) && scanner.peek().isNumber()) scanner.take();
    scanner.skip({":"});
    scanner.skip({"from"});
    const Token from = takePeg(scanner);
    scanner.skipMarks("\t");
    if (!scanner.skip({"->", "-", ">", "to"})) return {};
    return PegPair{from, takePeg(scanner)};
}

/// "1 3" or "1,3", but only where a bracket or the line's end shows that no third number follows.
std::optional<PegPair> takeBarePair(Scanner& scanner) {
    const Token from = scanner.take();
    scanner.skipMarks(",;\t");
    const Token to = scanner.take();
    scanner.skipMarks(",;\t");
    if (!scanner.peek().endsLine() && !scanner.peek().isMarkIn(Brackets::closing)) return {};
    return PegPair{from, to};
}

/// "AC"
std::optional<PegPair> takeTwoLetters(Scanner& scanner) {
    const Token word = scanner.take();
    if (!word.isWord() || word.text.size() != 2) return {};
    const Tokens letters = splitCharacters(word);
    return PegPair{letters[0], letters[1]};
}

std::optional<PegPair> takePegPair(Scanner& scanner) {
    for (const auto form : {takeTerm, takePhrase, takeBarePair, takeTwoLetters}) {
        Scanner ahead = scanner;
        const auto pair = form(ahead);
        if (pair && isPegName(pair->from) && isPegName(pair->to) &&
            pair->from.kind == pair->to.kind) {
            scanner = ahead;
            return pair;
        }
    }
    return {};
}

int readPeg(Towers towers, const Token& name) {
    const int peg = name.isNumber() ? name.number() - 1 : lowerCase(name.text)[0] - 'a';
    if (peg < 0 || peg >= towers.pegs)
        refuse(name, say("There is no peg %1. The pegs are 1 to %2, or A to %3.", quote(name.text),
                         towers.pegs, std::string(1, static_cast<char>('A' + towers.pegs - 1))));
    return peg;
}

/// A mistyped first move must not pass for a title, so a title has no two pegs close together.
bool headsMoves(const Tokens& line) {
    const auto isPeg = [](const Token& token) {
        return token.text.size() == 1 && isPegName(token);
    };
    for (std::size_t i = 0; i < line.size(); ++i) {
        for (std::size_t j = i + 1; j < std::min(i + 4, line.size()); ++j) {
            const bool isSection = j == i + 2 && line[i + 1].is("."); // "Exercise 3.1"
            const bool areCounts = j + 1 < line.size() && line[j + 1].isWord();
            if (isPeg(line[i]) && isPeg(line[j]) && !isSection && !areCounts) return false;
        }
        if (i > 0 && line[i - 1].is("move") && line[i].is("(")) return false;
        if (i > 0 && isPeg(line[i - 1]) && line[i].isOneOf({"->", "to"})) return false;
    }
    return std::ranges::any_of(line, [](const Token& token) {
        return token.isWord() && (token.text.size() > 2 || token.is("q"));
    });
}

using RingTest = std::function<void(const Token& ring, const std::vector<Move>& moves)>;

/// Reads "2 : 1 -> 3" as a move of ring 2 if `checkRing` is given, and otherwise as the second
/// move.
std::vector<Move> readMovesAndRings(Towers towers, std::string_view text,
                                    const RingTest& checkRing) {
    const auto take = [&](Scanner& scanner, std::vector<Move>& moves) {
        Scanner ahead = scanner;
        const Token ring = ahead.take();
        const bool namesRing = checkRing && ring.isNumber() && ahead.skip({":"});
        if (!namesRing) ahead = scanner;
        const auto pair = takePegPair(ahead);
        if (!pair) return false;
        scanner = ahead;
        const int from = readPeg(towers, pair->from);
        moves.push_back(moveBetween(from, readPeg(towers, pair->to)));
        if (namesRing) checkRing(ring, moves);
        return true;
    };
    return readMoveList(text, {.take = take,
                               .isTitle = headsMoves,
                               .advice = say("Write a move like move(1,3), 1->3 or A to C.")});
}

/// Makes the moves, to check the ring that each names. It stops at an illegal move, which is for
/// the caller to explain.
class RingCheck {
public:
    explicit RingCheck(Position start) : towers_(start.towers), state_(start.state) {}

    /// `ring` was named for the last of the moves.
    void operator()(const Token& ring, const std::vector<Move>& moves) {
        int moved = 0;
        while (legal_ && made_ < moves.size())
            moved = make(moves[made_++]);
        if (moved != 0 && moved != ring.number())
            refuse(ring,
                   say("Move %1 names ring %2, but the top ring of peg %3 is ring %4. If this "
                       "is the move's number, it is out of order.",
                       moves.size(), ring.text, fromPeg(moves.back()) + 1, moved));
    }

private:
    /// Returns the ring that moves, or 0 if the move is illegal.
    int make(Move move) {
        const int ring = topRing(towers_, state_, fromPeg(move));
        const int under = topRing(towers_, state_, toPeg(move));
        legal_ = ring != 0 && (under == 0 || ring < under);
        if (!legal_) return 0;
        state_ = withRingOn(state_, ring, toPeg(move));
        return ring;
    }

    Towers towers_;
    State state_;
    std::size_t made_ = 0;
    bool legal_ = true;
};

} // namespace

std::vector<Move> readPegMoves(Towers towers, std::string_view text) {
    return readMovesAndRings(towers, text, {});
}

std::vector<Move> readMovesFrom(Position start, std::string_view text) {
    try {
        return readPegMoves(start.towers, text);
    } catch (const InputError&) {
        // Numbers that do not count the moves may name the rings.
        return readMovesAndRings(start.towers, text, RingCheck(start));
    }
}

} // namespace statewalk::hanoi
