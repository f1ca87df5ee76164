#include "prompt/conversation.h"

#include "prompt/query.h"
#include "prompt/wording.h"
#include "puzzles/catalog.h"
#include "terminal/escapes.h"
#include "text/decode.h"
#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <utility>

namespace statewalk::prompt {

void Conversation::start() {
    search_.request_stop();
    query_.clear();
    host_.write(screen_.handBack());
    prolog_.load(true);
    if (prolog_.running()) return awaitProlog();
    host_.write(makePuzzle({catalog().front().name})->storyboard()->banner());
    conclude(say("Type help. to see the other goals."));
}

void Conversation::readLine(std::string_view line) {
    if (awaiting_ == Awaiting::NextMove) {
        nextMove();
        return;
    }
    if (awaiting_ == Awaiting::Input) {
        std::string typed = decodeText(line);
        typed.resize(std::min(typed.size(), typed.find('\n')));
        host_.write(vt::harmless(typed));
        return giveLine(typed);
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
    if (awaiting_ == Awaiting::Query && !query_.empty()) {
        host_.write("\n");
        runQuery();
    }
    while (awaiting_ == Awaiting::Input)
        giveLine({});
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
    if (prolog_.needsLoading()) {
        const bool changed = prolog_.programChanged();
        if (changed && prolog_.hasProgram()) host_.write(say("Loading the changed rules.") + '\n');
        prolog_.load(changed);
        if (prolog_.running()) return awaitProlog(); // and then the query runs
    }
    try {
        const std::string query = std::exchange(query_, "");
        if (query.find_first_not_of("; ") == std::string::npos)
            throw InputError(say("There are no more answers."));
        const std::vector<Compound> calls = readQuery(query);
        if (calls.size() == 1 && runWithoutProlog(calls.front())) return;
        prolog_.ask(inStrictProlog(query, prolog_.defined()));
        awaitProlog();
    } catch (const InputError& error) {
        conclude(paragraph(error.what()));
    }
}

/// An animation, help and halt need no Prolog.
bool Conversation::runWithoutProlog(const Compound& call) {
    if (prolog_.defined().contains(call.name)) return false;
    const std::optional<Goal> goal = builtInGoalFor(call);
    if (!goal || std::holds_alternative<Relation>(goal->meaning)) return false;
    if (call.name == "help")
        conclude(helpText() + "\ntrue.");
    else if (call.name == "halt")
        halt();
    else
        begin(std::get<Animate (*)(const Arguments&)>(goal->meaning)(call.arguments));
    return true;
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
    if (prolog_.stop()) return conclude(leavePicture() + say("Stopped.") + '\n' + sayWhatIsLost());
    switch (awaiting_) {
    case Awaiting::Query: conclude(""); break;
    case Awaiting::NextAnswer: conclude("."); break;
    case Awaiting::NextMove: conclude(vt::moveTo(vt::screenRows, 1) + say("Stopped.")); break;
    case Awaiting::Solver: conclude('\n' + say("Stopped.")); break;
    case Awaiting::Input: conclude(leavePicture() + say("Stopped.")); break;
    case Awaiting::Nothing: break;
    }
}

void Conversation::halt() {
    search_.request_stop();
    prolog_.stop();
    host_.write(screen_.handBack());
    awaiting_ = Awaiting::Nothing;
    if (host_.halted) host_.halted();
}

void Conversation::conclude(std::string_view words) {
    query_.clear();
    animator_.reset();
    awaiting_ = Awaiting::Query;
    host_.write(std::string(words).append("\n\n").append(promptText()));
}

} // namespace statewalk::prompt
