// The part of a Conversation that passes between the user and Prolog.

#include "prompt/conversation.h"

#include "terminal/escapes.h"
#include "text/message.h"

#include <utility>

namespace statewalk::prompt {

using namespace std::chrono_literals;

void Conversation::nextAnswer() {
    host_.write(";\n");
    prolog_.nextAnswer();
    awaitProlog();
}

void Conversation::giveLine(const std::optional<std::string>& line) {
    // In a picture, a new line for each Enter would scroll the screen.
    if (line && !(line->empty() && screen_.drawsPicture())) {
        host_.write("\n");
        screen_.noteNewLine();
    }
    prolog_.giveLine(line);
    awaitProlog();
}

void Conversation::awaitProlog() {
    awaiting_ = Awaiting::Solver;
    while (!host_.polls && prolog_.running())
        hear(prolog_.news(bytesAtOnce, 10ms));
}

void Conversation::poll(std::size_t mostBytes) {
    hear(prolog_.news(mostBytes, 0ms));
}

void Conversation::hear(const PrologSession::News& news) {
    if (!news.output.empty()) host_.write(screen_.filter(news.output));
    if (!news.turn) return;
    const std::string& words = news.turn->words;
    switch (news.turn->kind) {
    case Turn::Kind::Loaded:
    case Turn::Kind::NotLoaded: goOnAfterLoading(*news.turn); break;
    case Turn::Kind::Reading: awaiting_ = Awaiting::Input; break;
    case Turn::Kind::Answer:
        awaiting_ = Awaiting::NextAnswer;
        host_.write(screen_.handBack() + words);
        break;
    case Turn::Kind::Finished: conclude(screen_.handBack() + words); break;
    case Turn::Kind::Halted: halt(); break;
    case Turn::Kind::Lost: conclude(leavePicture() + words + '\n' + sayWhatIsLost()); break;
    }
}

void Conversation::goOnAfterLoading(const Turn& turn) {
    const bool loaded = turn.kind == Turn::Kind::Loaded;
    programIsFaulty_ = !loaded || turn.leftClausesOut;
    std::string words = screen_.handBack() + turn.words + (turn.words.empty() ? "" : "\n");
    if (!loaded) words += say("The prompt goes on without the program.") + '\n';
    if (!query_.empty()) {
        host_.write(words);
        runQuery();
    } else if (loaded) {
        conclude(words + say("The program is loaded. Type listing. to see it, or help. for more."));
    } else {
        conclude(words + say("Type help. to see the other goals."));
    }
}

std::string Conversation::leavePicture() {
    if (!screen_.drawsPicture()) return screen_.handBack();
    screen_.noteNewLine();
    return screen_.handBack() + vt::moveTo(vt::screenRows, 1);
}

std::string Conversation::sayWhatIsLost() const {
    return prolog_.hasProgram()
               ? say("The program is loaded again, and any facts that you asserted are gone.")
               : say("Prolog starts again, and any facts that you asserted are gone.");
}

} // namespace statewalk::prompt
