#pragma once

#include "prompt/conversation.h"
#include "prompt/line_editor.h"

#include <deque>

namespace statewalk::prompt {

/// The `?-` prompt at a keyboard: key bytes go in, and bytes for a VT100 come out.
class Prompt {
public:
    explicit Prompt(Host host);

    /// Prints the banner and the first prompt. It may be called again, also after a halt.
    void start();

    /// Keys typed while the solver runs wait for it, except Ctrl+C.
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

    std::function<void(std::string_view)> write_;
    bool interruptHalts_;
    Conversation conversation_;
    KeyReader reader_;
    LineEditor editor_;
    std::deque<Key> waiting_;
};

} // namespace statewalk::prompt
