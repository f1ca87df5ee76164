#pragma once

#include "model/puzzle.h"
#include "text/input_error.h"

#include <QString>

#include <string_view>

// What the fuzzers expect of every reader. A broken promise aborts, so that libFuzzer keeps the
// input.
namespace statewalk::fuzz {

/// Each target defines this.
void tryInput(std::string_view bytes);

void expect(bool holds, const char* promise);

/// Takes the text up to the next "~", which none of the notations uses.
std::string takeField(std::string_view& bytes);

/// Takes every field that is left.
std::vector<std::string> takeFields(std::string_view& bytes);

/// A message must be valid UTF-8, with no control character but the line end.
void expectPrintable(std::string_view message);

/// A refusal must say something, and be safe to print.
void expectReadable(const InputError& error);

/// Writes a file into a temporary folder, which is the same on every call. Returns its path.
QString temporaryFile(const QString& name, std::string_view bytes);

/// Empty where `read` refuses its input. Any other exception is a finding.
template <class Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        expectReadable(error);
        return {};
    }
}

/// The puzzle's setup must make the same puzzle.
void expectSameAgain(const Puzzle& puzzle);

/// Whatever is accepted of the setup and the moves must be written and read back the same.
void tryProblem(const Setup& setup, std::string_view moves);

/// Does what File > Open does with a map before it reads it.
void tryAsMapFile(const std::string& kind, const std::string& bytes);

} // namespace statewalk::fuzz
