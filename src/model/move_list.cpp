#include "model/move_list.h"

#include "text/decode.h"
#include "text/message.h"
#include "text/strings.h"

namespace statewalk {
namespace {

class MoveListReader {
public:
    MoveListReader(const Scanner& scanner, const MoveNotation& notation)
        : scanner_(scanner), notation_(notation) {}

    std::vector<Move> read() {
        for (skipPunctuation(); !scanner_.atEnd(); skipPunctuation())
            if (!notation_.take(scanner_, moves_)) takeNumberedMove();
        brackets_.expectAllClosed();
        return std::move(moves_);
    }

private:
    void skipPunctuation() {
        while (scanner_.peek().isMarkIn(",;./|*\t\n") || brackets_.note(scanner_.peek()))
            scanner_.take();
    }

    /// Reads a move with its list marker: "3. left", "Step 3: left" or "- left".
    void takeNumberedMove() {
        const Token first = scanner_.peek();
        if (scanner_.skip({"-"})) {
            if (!notation_.take(scanner_, moves_)) refuseMove(first);
            return;
        }
        scanner_.skip({"step", "move"});
        const Token number = scanner_.take();
        if (!number.isNumber() || (scanner_.peek().isWord() && !scanner_.peek().spaced))
            refuseMove(first);
        if (!brackets_.insideRound()) scanner_.skip({")"});
        scanner_.skip({":", "-"});
        skipPunctuation();
        if (!notation_.take(scanner_, moves_))
            refuseMove(scanner_.peek().isWord() ? scanner_.peek() : first);
        expectInOrder(number);
    }

    /// Refuses a number that is out of order, since it may name a tile or mean that a line is lost.
    void expectInOrder(const Token& number) {
        if (!lastNumber_ && number.number() == 0) lastNumber_ = -1;
        const int expected = lastNumber_.value_or(0) + 1;
        if (number.number() != expected)
            refuse(number, say("This move is numbered %1, but number %2 should come next.",
                               quote(number.text), expected));
        lastNumber_ = expected;
    }

    [[noreturn]] void refuseMove(const Token& token) const {
        refuse(token,
               say("%1 does not begin a whole move. %2", quote(token.text), notation_.advice));
    }

    Scanner scanner_;
    const MoveNotation& notation_;
    Brackets brackets_;
    std::vector<Move> moves_;
    std::optional<int> lastNumber_;
};

bool isNumberedStep(const Tokens& line) {
    return line.size() >= 2 && line[0].isOneOf({"step", "move"}) && line[1].isNumber();
}

} // namespace

std::vector<Move> readMoveList(std::string_view bytes, const MoveNotation& notation) {
    return blaming(say("The moves cannot be read."), [&] {
        const std::string text = decodeText(bytes);
        const Scanner scanner = skipTitles(Scanner(text), [&](const Tokens& line) {
            return !isNumberedStep(line) && notation.isTitle(line);
        });
        return MoveListReader(scanner, notation).read();
    });
}

} // namespace statewalk
