#include "fuzz/properties.h"

#include "puzzles/catalog.h"
#include "text/decode.h"
#include "text/utf8.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace statewalk::fuzz {
namespace {

void expectSameMoves(const Puzzle& puzzle, const std::vector<Move>& moves) {
    Path path{puzzle.start()};
    for (const Move move : moves)
        path.steps.push_back({move});
    const std::string list = puzzle.writeMoves(path);
    const std::vector<Move> read = puzzle.readMoves(list);
    // A node may be called [], and its name then comes before the list that is written so.
    const bool isName = read.size() == 1 && puzzle.writeMove(read[0]) == list;
    expect(read == moves || isName, "moves read back the same");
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

std::vector<std::string> takeFields(std::string_view& bytes) {
    std::vector<std::string> fields;
    while (!bytes.empty())
        fields.push_back(takeField(bytes));
    return fields;
}

void expectPrintable(std::string_view message) {
    const bool valid = QByteArrayView(message).isValidUtf8();
    const bool harmless = std::ranges::none_of(QString::fromUtf8(message), [](QChar character) {
        return vt::isControl(character.unicode()) && character != '\n';
    });
    if (!valid || !harmless)
        std::cerr << QByteArrayView(message).toByteArray().toPercentEncoding(" \",:").data()
                  << '\n';
    expect(valid, "a message is valid UTF-8");
    expect(harmless, "a message holds no control character");
}

void expectReadable(const InputError& error) {
    expect(*error.what() != '\0', "a refusal says why");
    expectPrintable(error.what());
}

QString temporaryFile(const QString& name, std::string_view bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    expect(file.open(QIODevice::WriteOnly), "the temporary folder takes a file");
    file.write(QByteArrayView(bytes).toByteArray());
    return file.fileName();
}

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

void tryProblem(const Setup& setup, std::string_view moves) {
    const PuzzlePtr puzzle = unlessRefused([&] { return makePuzzle(setup); }).value_or(nullptr);
    if (!puzzle) return;
    expectSameAgain(*puzzle);
    expectPrintable(puzzle->summary());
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

void tryAsMapFile(const std::string& kind, const std::string& bytes) {
    const auto text = unlessRefused([&] { return decodeText(bytes); });
    if (!text) return;
    expect(QByteArrayView(*text).isValidUtf8(), "decoded text is valid UTF-8");
    const PuzzleKind& found = findKind(kind);
    found.resembles(*text);
    if (!found.doubtsAbout) return;
    if (const auto doubts = unlessRefused([&] { return found.doubtsAbout(bytes); }))
        std::ranges::for_each(doubts->questions, expectPrintable);
}

} // namespace statewalk::fuzz
