#include "puzzles/custom/formats/moves.h"

#include "model/waiting.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <QRegularExpression>

#include <algorithm>

namespace statewalk::custom {
namespace {

/// Cuts a text at the commas, semicolons and spaces that are outside all brackets and quotes.
std::vector<std::string_view> piecesOf(std::string_view text) {
    std::vector<std::string_view> pieces;
    int depth = 0;
    char openQuote = 0;
    for (std::size_t from = 0, at = 0; at <= text.size(); ++at) {
        const char next = at < text.size() ? text[at] : '\0';
        const auto isOneOf = [&](std::string_view marks) { return marks.find(next) != marks.npos; };
        if (at == text.size() || (openQuote == 0 && depth == 0 && isOneOf(",; \t\n"))) {
            if (at > from) pieces.push_back(text.substr(from, at - from));
            from = at + 1;
        } else if (openQuote != 0) {
            if (next == '\\' && at + 1 < text.size()) ++at;
            if (next == openQuote) openQuote = 0;
        } else if (isOneOf("'\"")) {
            openQuote = next;
        } else {
            depth += isOneOf("([{") ? 1 : isOneOf(")]}") ? -1 : 0;
        }
    }
    return pieces;
}

/// A space stays only where it keeps two words apart, so that "1 2" is not 12.
std::string withoutSpaces(std::string_view text) {
    static const QRegularExpression needless(R"((?<!\w)\s+|\s+(?!\w))",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(text).simplified().remove(needless).toStdString();
}

/// Notation::writeMoves() puts a move with a comma in double quotes, as a CSV file would.
std::string withoutDoubleQuotes(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::string(text);
    return QString::fromUtf8(text.substr(1, text.size() - 2)).replace("\"\"", "\"").toStdString();
}

/// Reads moves by their names. A name may hold commas and spaces itself, so it takes the longest
/// that the rules are known to give. It walks along as it reads, to learn the names ahead.
class MoveReader {
public:
    MoveReader(State start, Rules& rules) : rules_(rules), here_(start) {}

    std::vector<Move> read(std::string_view text) {
        learnNames();
        if (const auto move = named(text)) return {*move};
        std::vector<std::string_view> pieces = piecesOf(text);
        if (pieces.size() == 1 && text.starts_with('[') && text.ends_with(']'))
            pieces = piecesOf(text.substr(1, text.size() - 2));

        static const TextPattern numbering(R"(^(\d+[.:]|->|=>)$)");
        std::vector<Move> moves;
        for (std::span<const std::string_view> rest = pieces; !rest.empty();) {
            if (numbering.isIn(rest.front())) {
                rest = rest.subspan(1);
                continue;
            }
            moves.push_back(
                blaming(say("Move %1, %2, cannot be read.", moves.size() + 1, quote(rest.front())),
                        [&] { return take(rest); }));
            walk(moves.back());
        }
        return moves;
    }

private:
    Move take(std::span<const std::string_view>& pieces) {
        constexpr std::size_t mostPiecesInAName = 12;
        for (std::size_t count = std::min(pieces.size(), mostPiecesInAName); count > 0; --count)
            if (const auto move = named({pieces.front().begin(), pieces[count - 1].end()})) {
                pieces = pieces.subspan(count);
                return *move;
            }
        if (!mayWait()) throw InputError(say("It is not a move of this puzzle."));
        const std::string text(pieces.front());
        pieces = pieces.subspan(1);
        return rules_.readMove(text);
    }

    /// A pupil may leave out quotes, or begin with a capital, which Prolog takes for a variable.
    [[nodiscard]] std::optional<Move> named(std::string_view text) const {
        const std::string plain = withoutSpaces(text);
        for (const std::string& key :
             {plain, withoutDoubleQuotes(plain), '\'' + plain + '\'', lowerCase(plain)})
            if (const auto found = names_.find(key); found != names_.end()) return found->second;
        return {};
    }

    void walk(Move move) {
        const auto step = std::ranges::find(steps_, move, &Step::move);
        if (step == steps_.end()) return steps_.clear();
        here_ = step->state;
        learnNames();
    }

    void learnNames() {
        if (mayWait() || rules_.knowsSuccessors(here_))
            rules_.successors(here_, steps_);
        else
            steps_.clear();
        for (const std::string& name : rules_.moveNames(namesLearnt_))
            names_.try_emplace(withoutSpaces(name), namesLearnt_++);
    }

    Rules& rules_;
    State here_;
    std::vector<Step> steps_; ///< from here_; empty once a move was illegal
    std::map<std::string, Move> names_;
    Move namesLearnt_ = 0;
};

} // namespace

std::vector<Move> readMovesFrom(State start, std::string_view bytes, Rules& rules) {
    const std::string decoded = decodeText(bytes);
    std::string_view text = trimmed(decoded);
    if (text.ends_with('.')) text.remove_suffix(1);
    return MoveReader(start, rules).read(text);
}

} // namespace statewalk::custom
