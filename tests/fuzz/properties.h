#pragma once

#include "model/puzzle.h"
#include "text/input_error.h"

#include <cstdint>
#include <string_view>

// What the fuzzers expect of every reader. A broken promise aborts, so that libFuzzer keeps the
// input.
namespace statewalk::fuzz {

/// Each target defines this.
void tryInput(std::string_view bytes);

void expect(bool holds, const char* promise);

/// Takes the text up to the next "~", which none of the notations uses.
std::string takeField(std::string_view& bytes);

/// A refusal must say something, and be safe to print.
void expectReadable(const InputError& error);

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

/// Whatever is accepted of the setup and the moves must be written and read back the same.
void tryProblem(const Setup& setup, std::string_view moves);

} // namespace statewalk::fuzz
