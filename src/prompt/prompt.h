#pragma once

#include "prompt/conversation.h"
#include "prompt/line_editor.h"

#include <deque>

namespace statewalk::prompt {

/// The `?-` prompt at a keyboard: key bytes go in, and bytes for a VT100 come out.
class Prompt {
public:
    explicit Prompt(Host host);

    // These do what a Conversation's do.
    void setProgram(prolog::Source program) { conversation_.setProgram(std::move(program)); }
    [[nodiscard]] bool programChanged() const { return conversation_.programChanged(); }
    [[nodiscard]] bool programIsFaulty() const { return conversation_.programIsFaulty(); }
    void start();
    [[nodiscard]] bool prologRuns() const { return conversation_.prologRuns(); }
    void poll(std::size_t mostBytes = Conversation::bytesAtOnce);

    /// Keys typed while the solver or Prolog runs wait for it, except Ctrl+C and Escape.
    void type(std::string_view bytes);

    [[nodiscard]] Conversation::Awaiting awaiting() const { return conversation_.awaiting(); }
    /// Whether it shows an empty prompt, so that Escape has nothing to stop or clear.
    [[nodiscard]] bool idle() const;

private:
    Host withKeysResumed(Host host);
    void pressWaitingKeys();
    void press(Key key);
    void pressInQuery(Key key);
    void pressAtAnswer(Key key);
    void pressForProgram(Key key);

    std::function<void(std::string_view)> write_;
    bool interruptHalts_;
    Conversation conversation_;
    KeyReader reader_;
    LineEditor editor_;
    std::u32string input_; ///< the line being typed for the user's program
    std::deque<Key> waiting_;
};

} // namespace statewalk::prompt
