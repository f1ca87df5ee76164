#include "prompt/interpreter.h"

#include "model/waiting.h"
#include "prolog/faults.h"
#include "prolog/runaways.h"
#include "prolog/syntax_errors.h"
#include "prompt/built_in_goals.h"
#include "prompt/wording.h"
#include "search/core/probe.h"
#include "text/message.h"
#include "text/strings.h"

#include <QElapsedTimer>

#include <algorithm>

namespace statewalk::prompt {
namespace {

using prolog::Record;
using prolog::stringLiteral;

constexpr int outputMegabytes = 1;
constexpr std::size_t mostFaultsShown = 5;

prolog::Runaway tookTooLong(double seconds) {
    return prolog::Runaway(say("Prolog gave no answer within %1 seconds, so it was stopped. Look "
                               "for a rule that calls itself for ever, or try a smaller puzzle.",
                               seconds));
}

} // namespace

Turn Interpreter::load(const prolog::Source& source, const Output& output) {
    endEngine();
    std::string request;
    try {
        request = prolog::requestToLoad(source);
    } catch (const InputError& tooLong) {
        return {Turn::Kind::NotLoaded, tooLong.what()};
    }
    loading_ = true;
    source_ = source;
    faults_.clear();
    Turn turn = take(request, output);
    if (turn.kind == Turn::Kind::Reading && !output) turn = giveLine({}, output);
    return turn;
}

Turn Interpreter::ask(const std::string& query, const Output& output) {
    // Its slips are described as those of a directive are, so the places must agree.
    source_ = {std::string(queryMark) + query + " ."};
    return take("query(" + stringLiteral(std::string(queryMark.size(), ' ') + query + " .") + ").",
                output);
}

Turn Interpreter::nextAnswer(const Output& output) {
    engineWaits_ = false;
    return take("next.", output);
}

Turn Interpreter::giveLine(const std::optional<std::string>& line, const Output& output) {
    engineWaits_ = false;
    return take(line ? "line(" + stringLiteral(*line) + ")." : "no_more_input.", output);
}

void Interpreter::endEngine() {
    engine_.reset();
    engineWaits_ = loading_ = false;
    directive_ = {};
    supplied_ = {};
}

Turn Interpreter::take(const std::string& request, const Output& output) {
    using enum Turn::Kind;
    Turn failure;
    try {
        prepareEngine();
        Turn turn = converse(request, output);
        if (!loading_ || turn.kind == Reading) return turn;
        loading_ = false;
        return {Loaded, output ? loadingReport() : "", std::move(turn.defined), !faults_.empty()};
    } catch (const prolog::Runaway& error) {
        failure = {Lost, paragraph(prolog::withPlace(prolog::placeRunaway(error, directive_)))};
    } catch (const InputError& error) {
        failure = {Finished, paragraph(error.what())};
        if (engineWaits_ && !loading_) return failure; // a supplied goal has refused its arguments
    } catch (const SearchAborted&) {
        failure = {Lost};
    }
    if (loading_) failure.kind = NotLoaded;
    endEngine();
    return failure;
}

void Interpreter::prepareEngine() {
    if (!engine_) {
        engine_ = std::make_unique<prolog::Engine>();
        std::vector<Goal> goals = builtInGoals();
        std::erase_if(goals,
                      [](const Goal& goal) { return goal.name == "halt"; }); // it has its own
        engine_->ask("at_prompt.");
        engine_->ask("supply([" + join(goals, ",", &Goal::name) + "]).");
    }
    if (!std::exchange(engineWaits_, false)) return;
    engine_->ask("stop.");
    supplied_ = {};
}

// The limits hold for the whole turn, however often it calls a supplied goal.
Turn Interpreter::converse(std::string request, const Output& output) {
    QElapsedTimer timer;
    timer.start();
    const auto secondsLeft = [&] { return seconds_ - static_cast<double>(timer.elapsed()) / 1000; };
    std::size_t written = 0;
    const auto write = [&](const std::string& text) {
        written += text.size();
        if (written > std::size_t{outputMegabytes} << 20)
            throw prolog::Runaway(say("The program wrote more than %1 MB without a pause, so it "
                                      "was stopped.",
                                      outputMegabytes));
        if (output) output(text);
    };
    Turn turn;
    std::optional<Record> call;
    const auto listen = [&](const Record& record) {
        if (record.is("output"))
            write(record[1]);
        else if (record.is("call") || record.is("more_facts"))
            call = record;
        else
            note(record, turn);
    };
    while (secondsLeft() > 0) {
        if (CancelScope::current().stop_requested()) throw SearchAborted{};
        try {
            engine_->ask(request, {.seconds = secondsLeft()}, listen);
        } catch (const prolog::Runaway&) {
            if (secondsLeft() > 0.01) throw;
            break;
        }
        engineWaits_ = call || turn.kind == Turn::Kind::Answer || turn.kind == Turn::Kind::Reading;
        if (!call) return turn;
        request = supplied_.reply(*call, secondsLeft(),
                                  [&](const std::string& why) { write(paragraph(why) + '\n'); });
        call.reset();
    }
    throw tookTooLong(seconds_);
}

void Interpreter::note(const Record& record, Turn& turn) {
    const auto add = [&](const std::string& words) {
        turn.words += (turn.words.empty() ? "" : "\n") + words;
    };
    if (record.is("defines")) {
        turn.defined.insert(record[1]);
    } else if (record.is("busy")) {
        directive_ = record;
    } else if (record.is("reading")) {
        turn.kind = Turn::Kind::Reading;
    } else if (loading_) {
        if (faults_.size() > mostFaultsShown) return;
        if (record.is("fault")) faults_.push_back(prolog::describeFault(record));
        if (record.is("syntax")) faults_.push_back(prolog::describeSyntaxError(record, source_));
    } else if (record.is("fault") && record[3] == "halted") {
        turn.kind = Turn::Kind::Halted;
    } else if (record.is("syntax")) {
        add(pointAtSlip(source_.text, prolog::describeSyntaxError(record, source_)));
    } else {
        if (record.is("answer")) turn.kind = Turn::Kind::Answer;
        add(wordsFor(record));
    }
}

std::string Interpreter::loadingReport() const {
    if (faults_.empty()) return "";
    std::vector<SourceFault> shown = faults_;
    prolog::sortByLine(shown);
    shown.resize(std::min(shown.size(), mostFaultsShown));
    return paragraph(join(shown, "\n", prolog::withPlace) + '\n' +
                     (shown.size() < faults_.size()
                          ? say("There are more mistakes. Each clause with a mistake was left out.")
                          : say("Each clause with a mistake was left out.")));
}

} // namespace statewalk::prompt
