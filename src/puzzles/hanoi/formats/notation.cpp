#include "puzzles/hanoi/formats/notation.h"

#include "text/decode.h"
#include "text/message.h"
#include "text/reading.h"
#include "text/strings.h"

#include <algorithm>

namespace statewalk::hanoi {
namespace {

using Peg = std::vector<Piece>; // as written, so top ring first

bool isTitle(const Tokens& line) {
    const auto opensList = [](const Token& first, const Token& second) {
        return first.isMarkIn(Brackets::opening) && second.isMarkIn("([{)]}");
    };
    const bool holdsLists = std::ranges::adjacent_find(line, opensList) != line.end();
    const auto bars = splitAt(line, "|/").size() - 1;
    // A date has two slashes too, but not every ring from 1 upwards.
    std::string digits;
    for (const Token& token : line) {
        if (token.isWord() || token.is(":")) digits.clear();
        if (token.isNumber()) digits += token.text;
    }
    std::ranges::sort(digits);
    const bool holdsPegs = bars >= 2 && !digits.empty() &&
                           (digits.size() > 9 || std::string_view("123456789").starts_with(digits));
    return std::ranges::any_of(line, &Token::isWord) && !holdsLists && !holdsPegs;
}

Peg readPeg(const Tokens& tokens) {
    Peg peg;
    for (const Token& token : tokens) {
        const bool marksEmptyPeg =
            token.isMarkIn("-_") && std::ranges::none_of(tokens, &Token::isNumber);
        const bool isFullStop = token.is(".") && (&token == &tokens.back() || (&token)[1].is("\n"));
        if (token.isNumber())
            peg.push_back({token.number(), token});
        else if (!token.isMarkIn(",;\t\n") && !marksEmptyPeg && !isFullStop)
            refuse(token, say("%1 is not a ring's number. Write the pegs like [[1,3],[],[2]].",
                              quote(token.text)));
    }
    return peg;
}

/// "13//2": with one number to a peg, and no room for a ring 10, each digit is a ring.
void splitDigits(std::vector<Peg>& pegs) {
    std::size_t digits = 0;
    for (const Peg& peg : pegs) {
        if (peg.size() > 1) return;
        digits += peg.empty() ? 0 : peg[0].token.text.size();
    }
    for (Peg& peg : pegs) {
        if (peg.empty()) continue;
        if (digits > 9)
            refuse(peg[0].token, say("With more than nine rings, put spaces between the rings."));
        peg = readPeg(splitCharacters(peg[0].token));
    }
}

std::vector<Peg> readPegs(const Tokens& tokens) {
    const bool bracketed = hasMarkIn(tokens, Brackets::opening);
    std::vector<Tokens> lists = bracketed ? innermostLists(tokens) : std::vector(1, tokens);
    const bool barred = lists.size() == 1;
    if (barred) lists = splitAt(lists[0], hasMarkIn(lists[0], "|/") ? "|/" : ";");

    std::vector<Peg> pegs(lists.size());
    std::ranges::transform(lists, pegs.begin(), readPeg);
    if (std::ssize(pegs) < fewestPegs || std::ssize(pegs) > mostPegs)
        throw InputError(say("There must be from %1 to %2 pegs, but this has %3. Write every peg, "
                             "even an empty one, like [[1,3],[],[2]] or 1 3 | | 2.",
                             fewestPegs, mostPegs, pegs.size()));
    if (barred) splitDigits(pegs);
    return pegs;
}

void expectTopFirst(const std::vector<Peg>& pegs, const Position& position) {
    const bool allBottomFirst = std::ranges::all_of(pegs, [](const Peg& peg) {
        return std::ranges::is_sorted(peg, std::greater{}, &Piece::number);
    });
    const std::string mended = writePosition(position.towers, position.state);
    for (const Peg& peg : pegs) {
        const auto below = std::ranges::is_sorted_until(peg, {}, &Piece::number);
        if (below == peg.end()) continue;
        const Piece& above = below[-1];
        if (allBottomFirst)
            refuse(above.token, say("The rings seem to be listed bottom first. List each peg's top "
                                    "ring first, like this: %1",
                                    mended));
        refuse(above.token, say("Ring %1 cannot lie on the smaller ring %2. List each peg's top "
                                "ring first, like this: %3",
                                above.number, below->number, mended));
    }
}

std::optional<Position> readPosition(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    if (trimmed(text).empty()) return {};
    Scanner scanner = skipTitles(Scanner(text), isTitle);
    if (scanner.skip({"?"})) scanner.skip({"-"});
    const std::vector<Peg> pegs = readPegs(takeState(scanner));

    std::vector<Piece> rings;
    for (const Peg& peg : pegs)
        rings.insert(rings.end(), peg.begin(), peg.end());
    if (std::ssize(rings) > mostRings)
        throw InputError(say("It has %1 rings, but the limit is %2.", rings.size(), mostRings));
    expectEachOnce(rings, 1, [](int ring) { return say("ring %1", ring); });

    Position position{{static_cast<int>(rings.size()), static_cast<int>(pegs.size())}};
    for (int peg = 0; peg < position.towers.pegs; ++peg)
        for (const Piece& ring : pegs[peg])
            position.state = withRingOn(position.state, ring.number, peg);
    expectTopFirst(pegs, position);
    return position;
}

std::optional<int> readCount(const Setup& setup, const std::string& name, int least, int most) {
    const auto option = setup.options.find(name);
    if (option == setup.options.end() || option->second.empty()) return {};
    const std::string text = decodeText(option->second);
    const std::optional<int> count = readWholeNumber(text);
    if (!count || *count < least || *count > most)
        throw InputError(say("The number of %1 must be a whole number from %2 to %3, not %4.", name,
                             least, most, quote(text)));
    return count;
}

std::string describe(Towers towers) {
    return towers.rings == 1 ? say("1 ring on %1 pegs", towers.pegs)
                             : say("%1 rings on %2 pegs", towers.rings, towers.pegs);
}

} // namespace

Problem readProblem(const Setup& setup) {
    const auto rings = readCount(setup, "rings", 0, mostRings);
    const auto pegs = readCount(setup, "pegs", fewestPegs, mostPegs);
    const auto start =
        blaming(say("The start cannot be read."), [&] { return readPosition(setup.start); });
    const auto goal =
        blaming(say("The goal cannot be read."), [&] { return readPosition(setup.goal); });

    Towers written;
    if (goal) written = goal->towers;
    if (start) written = start->towers;
    const Towers towers{rings.value_or(written.rings), pegs.value_or(written.pegs)};
    if (start && goal && start->towers != goal->towers)
        throw InputError(say("The start has %1, but the goal has %2.", describe(start->towers),
                             describe(goal->towers)));
    if (start && written != towers)
        throw InputError(say("The start has %1, but the options ask for %2.", describe(written),
                             describe(towers)));
    if (goal && written != towers)
        throw InputError(say("The goal has %1, but the options ask for %2.", describe(written),
                             describe(towers)));
    return {towers, start ? start->state : fullTower(towers, 0),
            goal ? goal->state : fullTower(towers, towers.pegs - 1)};
}

std::string writePosition(Towers towers, State state) {
    std::string text = "[";
    for (int peg = 0; peg < towers.pegs; ++peg) {
        text += peg == 0 ? "[" : ",[";
        text +=
            join(ringsOn(towers, state, peg), ",", [](int ring) { return std::to_string(ring); });
        text += "]";
    }
    return text + "]";
}

} // namespace statewalk::hanoi
