#include "prompt/prolog_session.h"

#include "model/waiting.h"
#include "prompt/wording.h"

#include <utility>

namespace statewalk::prompt {

using Output = Interpreter::Output;

PrologSession::~PrologSession() {
    if (work_) work_->stop.request_stop();
}

void PrologSession::load(bool aloud) {
    endEngine();
    given_ = wanted_;
    lost_ = false;
    usable_ = loading_ = hasProgram();
    if (!loading_) return;
    start([this, aloud, program = given_](const Output& output) {
        return interpreter_.load(program, aloud ? output : Output());
    });
}

void PrologSession::ask(const std::string& query) {
    start([this, query](const Output& output) { return interpreter_.ask(query, output); });
}

void PrologSession::nextAnswer() {
    start([this](const Output& output) { return interpreter_.nextAnswer(output); });
}

void PrologSession::giveLine(const std::optional<std::string>& line) {
    start([this, line](const Output& output) { return interpreter_.giveLine(line, output); });
}

// An engine that waits in the middle of a query is told to stop when the next query comes.
bool PrologSession::stop() {
    if (!running() && !loading_) return false;
    endEngine();
    return true;
}

void PrologSession::endEngine() {
    if (lastTask_.valid())
        start([this](const Output&) {
            interpreter_.endEngine();
            return Turn{};
        });
    work_.reset();
    defined_.clear();
    loading_ = false;
    lost_ = true;
}

void PrologSession::start(Task task) {
    if (work_) work_->stop.request_stop();
    work_ = std::make_shared<Work>();
    auto run = [work = work_, task = std::move(task), before = std::move(lastTask_)]() mutable {
        if (before.valid()) before.get();
        const CancelScope scope(work->stop.get_token());
        Turn turn;
        try {
            turn = task([&](std::string_view text) {
                const std::scoped_lock lock(work->mutex);
                work->news.output += text;
            });
        } catch (const std::exception& error) {
            turn = {Turn::Kind::Lost, paragraph(error.what())};
        }
        const std::scoped_lock lock(work->mutex);
        work->news.turn = std::move(turn);
    };
    lastTask_ = std::async(std::launch::async, std::move(run));
}

PrologSession::News PrologSession::news(std::size_t mostBytes, std::chrono::milliseconds patience) {
    if (!work_) return {};
    lastTask_.wait_for(patience);
    News news;
    {
        const std::scoped_lock lock(work_->mutex);
        news.output = work_->news.output.substr(0, mostBytes);
        work_->news.output.erase(0, mostBytes);
        if (work_->news.output.empty()) news.turn = std::move(work_->news.turn);
    }
    if (!news.turn) return news;

    work_.reset();
    const Turn::Kind kind = news.turn->kind;
    defined_.merge(news.turn->defined);
    loading_ = loading_ && kind == Turn::Kind::Reading;
    if (kind == Turn::Kind::NotLoaded) usable_ = false;
    if (kind == Turn::Kind::Lost) endEngine();
    return news;
}

} // namespace statewalk::prompt
