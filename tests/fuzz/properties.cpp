#include "fuzz/properties.h"

#include "puzzles/catalog.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace statewalk::fuzz {
namespace {

void expectSameAgain(const Puzzle& puzzle) {
    const PuzzlePtr again = makePuzzle(puzzle.setup());
    expect(again->setup() == puzzle.setup(), "a puzzle's setup makes the same puzzle");
    expect(again->textPicture(again->start()) == puzzle.textPicture(puzzle.start()),
           "and the same picture");
    expect(again->stateCount() == puzzle.stateCount(), "and as many states");
    expect(std::ranges::equal(again->stepsFrom(again->start()), puzzle.stepsFrom(puzzle.start()),
                              [&](const Step& first, const Step& second) {
                                  return first.cost == second.cost &&
                                         again->writeMove(first.move) ==
                                             puzzle.writeMove(second.move);
                              }),
           "and the same first moves");
}

void expectSameMoves(const Puzzle& puzzle, const std::vector<Move>& moves) {
    Path path{puzzle.start()};
    for (const Move move : moves)
        path.steps.push_back({move});
    expect(puzzle.readMoves(puzzle.writeMoves(path)) == moves, "moves read back the same");
}

} // namespace

void expect(bool holds, const char* promise) {
    if (holds) return;
    std::cerr << "Broken promise: " << promise << '\n';
    std::abort();
}

std::string takeField(std::string_view& bytes) {
    const std::string field(bytes.substr(0, bytes.find('~')));
    bytes.remove_prefix(std::min(field.size() + 1, bytes.size()));
    return field;
}

void expectReadable(const InputError& error) {
    const std::string_view message = error.what();
    expect(!message.empty(), "a refusal says why");
    expect(std::ranges::none_of(message,
                                [](unsigned char byte) { return byte < ' ' && byte != '\n'; }),
           "a refusal holds no control character");
}

void tryProblem(const Setup& setup, std::string_view moves) {
    const PuzzlePtr puzzle = unlessRefused([&] { return makePuzzle(setup); }).value_or(nullptr);
    if (!puzzle) return;
    expectSameAgain(*puzzle);
    for (const Step& step : puzzle->stepsFrom(puzzle->start()))
        expectSameMoves(*puzzle, {step.move});

    const auto read = unlessRefused([&] { return puzzle->readMoves(moves); });
    if (!read) return;
    expectSameMoves(*puzzle, *read);
    const Path legal = puzzle->follow(*read);
    if (legal.steps.size() < read->size())
        expect(!puzzle->whyIllegal(legal.end(), (*read)[legal.steps.size()]).empty(),
               "an illegal move is explained");
    expectSameAgain(*puzzle->startingAt(legal.end()));
}

} // namespace statewalk::fuzz
