#include "prompt/conversation.h"

#include "prompt/query.h"
#include "puzzles/catalog.h"
#include "terminal/escapes.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <ranges>
#include <utility>

namespace statewalk::prompt {
namespace {

/// Breaks lines between words. A message may quote what was typed, so it is made harmless too.
std::string paragraph(std::string_view message) {
    std::vector<std::string> lines;
    for (const auto given : std::views::split(message, '\n')) {
        std::string line = vt::harmless({given.begin(), given.end()});
        while (line.size() >= vt::screenColumns) {
            const std::size_t gap = line.rfind(' ', vt::screenColumns - 1);
            if (gap == std::string::npos) break;
            lines.push_back(line.substr(0, gap));
            line.erase(0, gap + 1);
        }
        lines.push_back(line);
    }
    return join(lines, "\n");
}

} // namespace

void Conversation::start() {
    search_.request_stop();
    host_.write(makePuzzle({catalog().front().name})->storyboard()->banner());
    conclude(say("Type help. to see the other goals."));
}

void Conversation::readLine(std::string_view line) {
    if (awaiting_ == Awaiting::NextMove) {
        nextMove();
        return;
    }
    const std::string text = tidyLine(line);
    if (awaiting_ == Awaiting::NextAnswer) {
        if (!text.starts_with(';')) abandon();
        for (const char letter : text)
            if (letter == ';' && awaiting_ == Awaiting::NextAnswer) nextAnswer();
        if (text.find_first_not_of(";. ") == std::string::npos) return;
    }
    if (awaiting_ != Awaiting::Query) return;
    host_.write(vt::harmless(std::string_view(text).substr(0, longestQuery)) + '\n');
    addToQuery(text);
}

void Conversation::endInput() {
    if (!query_.empty()) {
        host_.write("\n");
        runQuery();
    }
    while (awaiting_ == Awaiting::NextMove)
        nextMove();
    if (awaiting_ == Awaiting::NextAnswer) abandon();
    if (awaiting_ == Awaiting::Nothing) return;
    host_.write("\n");
    halt();
}

void Conversation::addToQuery(std::string_view line) {
    if (const std::string text = tidyLine(line); !trimmed(text).empty())
        query_.append(query_.empty() ? "" : "\n").append(text);

    if (query_.size() > longestQuery)
        conclude(
            say("That query is too long. The limit is %1 characters.", writeCount(longestQuery)));
    else if (query_.empty() || isUnfinished(query_))
        host_.write(promptText());
    else
        runQuery();
}

void Conversation::runQuery() {
    try {
        const std::string query = std::exchange(query_, "");
        if (query == ";") throw InputError(say("There are no more answers."));
        Request request = interpret(readQuery(query));
        std::visit([this](auto& wanted) { begin(wanted); }, request);
    } catch (const InputError& error) {
        conclude(paragraph(error.what()));
    }
}

void Conversation::begin(Help) {
    conclude(helpText() + "\ntrue.");
}

void Conversation::begin(Answers& answers) {
    answers_ = std::make_unique<Answers>(std::move(answers));
    showAnswer();
}

void Conversation::nextAnswer() {
    host_.write(";\n");
    showAnswer();
}

void Conversation::showAnswer() {
    try {
        const std::optional<std::string> answer = answers_->next();
        if (answer && answers_->hasVariables()) {
            awaiting_ = Awaiting::NextAnswer;
            host_.write(*answer + ' ');
        } else {
            conclude(answer ? "true." : "false.");
        }
    } catch (const InputError& error) {
        conclude(paragraph(error.what()));
    }
}

void Conversation::begin(const Animate& animate) {
    const PuzzlePtr puzzle = makePuzzle(animate.setup);
    if (const auto obstacle = puzzle->obstacle()) {
        conclude(paragraph(obstacle->reason()) + "\nfalse.");
        return;
    }
    search_ = {};
    awaiting_ = Awaiting::Solver;
    host_.write(say("Searching. Press Ctrl+C to stop."));
    const SolveOptions options{.algorithm = animate.algorithm,
                               .budget = {.cancel = search_.get_token()}};
    host_.solve(puzzle, options,
                [this, puzzle, cancel = search_.get_token()](const Outcome& outcome) {
                    if (!cancel.stop_requested()) play(puzzle, outcome);
                });
}

void Conversation::play(const PuzzlePtr& puzzle, const Outcome& outcome) {
    host_.write(std::string("\r") + vt::eraseRestOfLine);
    if (!outcome.solved()) {
        const bool refuted = outcome.status == Status::Unreachable;
        conclude(paragraph(outcome.reason) + (refuted ? "\nfalse." : ""));
        return;
    }
    animator_ = std::make_unique<Animator>(puzzle, outcome.path, host_.look);
    movesDone_ = 0;
    awaiting_ = Awaiting::NextMove;
    host_.write(animator_->opening());
    if (host_.animationStarted) host_.animationStarted(puzzle, outcome.path);
}

void Conversation::nextMove() {
    if (movesDone_ == animator_->length()) {
        conclude(animator_->closing() + "true.");
        return;
    }
    host_.write(animator_->move(movesDone_++));
    if (host_.animationStepped) host_.animationStepped(movesDone_);
}

void Conversation::abandon() {
    search_.request_stop();
    switch (awaiting_) {
    case Awaiting::Query: conclude(""); break;
    case Awaiting::NextAnswer: conclude("."); break;
    case Awaiting::NextMove: conclude(vt::moveTo(vt::screenRows, 1) + say("Stopped.")); break;
    case Awaiting::Solver: conclude('\n' + say("Stopped.")); break;
    case Awaiting::Nothing: break;
    }
}

void Conversation::halt() {
    search_.request_stop();
    awaiting_ = Awaiting::Nothing;
    if (host_.halted) host_.halted();
}

void Conversation::conclude(std::string_view words) {
    query_.clear();
    answers_.reset();
    animator_.reset();
    awaiting_ = Awaiting::Query;
    host_.write(std::string(words).append("\n\n").append(promptText()));
}

} // namespace statewalk::prompt
