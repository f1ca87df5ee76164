#include "puzzles/graph/formats/routes.h"

#include "text/csv_reader.h"
#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

constexpr std::string_view punctuation = " \t\n,;.:/|*->()[]{}";

/// A name may hold any mark, so this looks for the graph's own names before it looks at marks.
class RouteReader {
public:
    RouteReader(std::string_view text, const Directory& directory)
        : text_(text), rest_(text), directory_(directory) {}

    std::vector<Move> read() {
        while (!rest_.empty())
            if (!skipBlank() && !skipNumber() && !takeQuoted() && !takeName() && !skipMark() &&
                !skipRemark())
                refuse();
        return std::move(moves_);
    }

private:
    bool pass(std::size_t bytes) {
        rest_.remove_prefix(std::min(bytes, rest_.size()));
        return bytes > 0;
    }

    bool accept(std::string_view name, std::size_t bytes) {
        const auto node = directory_.find(name);
        if (node) moves_.push_back(*node);
        return node && pass(bytes);
    }

    bool skipBlank() { return pass(rest_.find_first_not_of(" \t\n,")); }

    /// The "3. " or "Step 3: " of a numbered list.
    bool skipNumber() {
        const std::string opening = lowerCase(rest_.substr(0, 16));
        const std::size_t first =
            opening.starts_with("step ") || opening.starts_with("move ") ? 5 : 0;
        const std::size_t mark = opening.find_first_not_of("0123456789", first);
        if (mark == std::string_view::npos || mark == first ||
            opening.find_first_of(".):", mark) != mark ||
            opening.find_first_of(" \t", mark) != mark + 1 || directory_.find(item()))
            return false;
        return pass(mark + 1);
    }

    bool takeQuoted() {
        if (!rest_.starts_with('"')) return false;
        std::string name;
        for (std::size_t i = 1; i < std::min(rest_.size(), 2 * reach()); ++i) {
            if (rest_[i] == '"') {
                ++i; // two in a row stand for one
                if (!rest_.substr(i).starts_with('"')) return accept(name, i);
            }
            name += rest_[i];
        }
        return false;
    }

    /// No name is longer, even with quotes and extra spaces.
    [[nodiscard]] std::size_t reach() const { return 2 * directory_.longestName() + 4; }

    /// Up to the next comma that is outside brackets.
    [[nodiscard]] std::string_view item() const {
        const std::string_view ahead = rest_.substr(0, reach());
        int depth = 0;
        return {ahead.begin(), std::ranges::find_if(ahead, [&](char letter) {
                    depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
                    return letter == '\n' || depth < 0 || (letter == ',' && depth == 0);
                })};
    }

    [[nodiscard]] bool mayEndAt(std::size_t length) const {
        return length == rest_.size() ||
               punctuation.find(rest_[length]) != std::string_view::npos ||
               rest_.substr(length).starts_with("\xe2"); // dashes and arrows begin so
    }

    bool takeName() {
        const std::string_view whole = item();
        if (mayEndAt(whole.size()) && accept(whole, whole.size())) return true;
        const std::string_view ahead = rest_.substr(0, reach());
        for (std::size_t length = std::min(ahead.find('\n'), ahead.size()); length > 0; --length)
            if (mayEndAt(length) && accept(ahead.substr(0, length), length)) return true;
        return false;
    }

    bool skipMark() {
        constexpr int mostInARow = 2 * Brackets::deepest;
        marksInARow_ = movesAtLastMark_ == moves_.size() ? marksInARow_ + 1 : 0;
        movesAtLastMark_ = moves_.size();
        if (marksInARow_ > mostInARow) return false;
        for (const std::string_view mark : {"→", "–", "—", "to "})
            if (rest_.starts_with(mark)) return pass(mark.size());
        return punctuation.find(rest_[0]) != std::string_view::npos && pass(1);
    }

    /// A comment, a label such as "Route:", or a title. A title is several words above the moves.
    bool skipRemark() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        if (isCommentLine(line)) return pass(line.size());
        if (!moves_.empty()) return false;
        if (const std::size_t colon = line.find_first_of(":="); colon != std::string_view::npos)
            return pass(colon + 1);
        const bool title = trimmed(line).find(' ') != std::string_view::npos &&
                           line.find_first_of(",>") == std::string_view::npos &&
                           std::ranges::count(trimmed(line), ' ') > 1;
        return title && line.size() < rest_.size() && pass(line.size());
    }

    [[noreturn]] void refuse() const {
        const auto before = std::ranges::count(text_.substr(0, text_.size() - rest_.size()), '\n');
        const std::string_view name = rest_.substr(0, rest_.find_first_of(",;\n>"));
        refuseLine(text_.find('\n') == std::string_view::npos ? 0 : static_cast<int>(before) + 1,
                   directory_.whyUnknown(trimmed(name.substr(0, name.find(" -")))));
    }

    std::string_view text_;
    std::string_view rest_;
    const Directory& directory_;
    std::vector<Move> moves_;
    int marksInARow_ = 0;
    std::size_t movesAtLastMark_ = 0;
};

} // namespace

std::vector<Move> readRoute(std::string_view bytes, const Directory& directory) {
    return blaming(say("The moves cannot be read."), [&]() -> std::vector<Move> {
        const std::string text = decodeText(bytes);
        if (const auto node = directory.exactly(tidyName(text))) return {*node};
        // The outer brackets are the list's, unless they belong to the first and last names.
        if (const auto list = trimmed(text); list.starts_with('[') && list.ends_with(']')) {
            try {
                return RouteReader(list.substr(1, list.size() - 2), directory).read();
            } catch (const InputError&) {
                if (!list.starts_with("[[") && list.find(']') + 1 == list.size()) throw;
            }
        }
        return RouteReader(text, directory).read();
    });
}

} // namespace statewalk::graph
