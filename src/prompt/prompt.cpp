#include "prompt/prompt.h"

#include "prompt/query.h"
#include "terminal/characters.h"
#include "terminal/escapes.h"

#include <utility>

namespace statewalk::prompt {
namespace {

using enum Key::Kind;
using Awaiting = Conversation::Awaiting;

constexpr std::size_t mostKeysWaiting = 4096;

bool stops(Key key) {
    return key.kind == Interrupt || key.kind == Escape || key.kind == EndOfInput;
}

} // namespace

Prompt::Prompt(Host host)
    : write_(host.write), interruptHalts_(host.interruptHalts),
      conversation_(withKeysResumed(std::move(host))) {}

Host Prompt::withKeysResumed(Host host) {
    host.solve = [this, solve = std::move(host.solve)](
                     const PuzzlePtr& puzzle, const SolveOptions& options, Host::Solved solved) {
        solve(puzzle, options,
              [this, solved = std::move(solved),
               cancel = options.budget.cancel](const Outcome& outcome) {
                  if (cancel.stop_requested()) return;
                  solved(outcome);
                  pressWaitingKeys();
              });
    };
    return host;
}

void Prompt::start() {
    waiting_.clear();
    editor_.clear();
    input_.clear();
    conversation_.start();
}

void Prompt::poll(std::size_t mostBytes) {
    conversation_.poll(mostBytes);
    pressWaitingKeys();
}

void Prompt::type(std::string_view bytes) {
    for (const Key key : reader_.read(bytes)) {
        if (awaiting() == Awaiting::Solver && stops(key) && key.kind != EndOfInput) {
            waiting_.clear();
            conversation_.abandon();
        } else if (waiting_.size() < mostKeysWaiting) {
            waiting_.push_back(key);
            pressWaitingKeys();
        }
    }
}

bool Prompt::idle() const {
    return awaiting() == Awaiting::Query && editor_.empty() && !conversation_.inMidQuery();
}

void Prompt::pressWaitingKeys() {
    while (!waiting_.empty() && awaiting() != Awaiting::Solver) {
        const Key key = waiting_.front();
        waiting_.pop_front();
        press(key);
    }
}

void Prompt::press(Key key) {
    switch (awaiting()) {
    case Awaiting::Query: pressInQuery(key); break;
    case Awaiting::NextAnswer: pressAtAnswer(key); break;
    case Awaiting::Input: pressForProgram(key); break;
    case Awaiting::NextMove:
        if (key.kind == Enter) conversation_.nextMove();
        if (stops(key)) conversation_.abandon();
        break;
    case Awaiting::Solver:
    case Awaiting::Nothing: break;
    }
}

void Prompt::pressInQuery(Key key) {
    const std::string_view prompt = conversation_.promptText();
    if (idle() && (key.kind == EndOfInput || (key.kind == Interrupt && interruptHalts_))) {
        write_("\n");
        conversation_.halt();
    } else if (key.kind == Enter) {
        write_(editor_.showWhole(prompt) + '\n');
        conversation_.addToQuery(editor_.take());
    } else if (key.kind == Interrupt || (stops(key) && editor_.empty() && !idle())) {
        write_(editor_.showWhole(prompt) + "^C");
        editor_.clear();
        conversation_.abandon();
    } else {
        write_(editor_.edit(key, prompt));
    }
}

void Prompt::pressAtAnswer(Key key) {
    if (key.character == ';' || key.character == ' ') {
        conversation_.nextAnswer();
        return;
    }
    conversation_.abandon();
    // Somebody who just starts on the next query should not lose its first key.
    if (key.kind == Up || (key.kind == Character && key.character != '.')) pressInQuery(key);
}

// The program's own words stand before the cursor, so the row is never drawn again.
void Prompt::pressForProgram(Key key) {
    if (key.kind == Enter) {
        conversation_.giveLine(vt::toUtf8(std::exchange(input_, U"")));
    } else if (key.kind == EndOfInput) {
        if (input_.empty()) conversation_.giveLine({});
    } else if (stops(key)) {
        input_.clear();
        conversation_.abandon();
    } else if (key.kind == Backspace && !input_.empty()) {
        const int cells = vt::cellsFor(input_.back());
        write_(vt::moveLeft(cells) + std::string(cells, ' ') + vt::moveLeft(cells));
        input_.pop_back();
    } else if (key.kind == Character && input_.size() < longestQuery) {
        input_ += key.character == '\t' ? U' ' : key.character;
        write_(vt::toUtf8(input_.substr(input_.size() - 1)));
    }
}

} // namespace statewalk::prompt
