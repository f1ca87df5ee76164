#pragma once

#include "prolog/program.h"
#include "prompt/supplied_facts.h"

namespace statewalk::prompt {

/// What Prolog has done since it was last asked, and why it has come to rest.
struct Turn {
    enum class Kind {
        Loaded,
        NotLoaded, ///< the prompt goes on without the program
        Answer,    ///< there may be more
        Reading,   ///< the program waits for a line
        Finished,
        Halted,
        Lost, ///< the engine passed a limit or crashed, and is gone
    };

    Kind kind = Kind::Finished;
    std::string words;             ///< an answer or a message, ready to print
    std::set<std::string> defined; ///< names of the user's predicates
    bool leftClausesOut = false;   ///< the program that has been loaded has mistakes
};

/// The prompt's own engine, which keeps what its queries assert. Every function waits for it, and
/// gives up when this thread's CancelScope asks.
class Interpreter {
public:
    /// Gets what the program writes, on another thread.
    using Output = std::function<void(std::string_view)>;

    /// One turn may take this many seconds.
    explicit Interpreter(double seconds) : seconds_(seconds) {}

    /// Begins again, with a new engine. With no `output`, the directives can neither write nor
    /// read.
    Turn load(const prolog::Source& source, const Output& output);
    /// Runs a query, which has no full stop, up to its first answer.
    Turn ask(const std::string& query, const Output& output);
    Turn nextAnswer(const Output& output);
    /// Gives the program the line that it waits for, or else the end of the input.
    Turn giveLine(const std::optional<std::string>& line, const Output& output);
    void endEngine();

private:
    Turn take(const std::string& request, const Output& output);
    void prepareEngine();
    Turn converse(std::string request, const Output& output);
    void note(const prolog::Record& record, Turn& turn);
    [[nodiscard]] std::string loadingReport() const;

    double seconds_;
    std::unique_ptr<prolog::Engine> engine_;
    bool engineWaits_ = false; ///< it is in the middle of a query, and expects a reply
    bool loading_ = false;
    prolog::Source source_; ///< the program or the query that Prolog was last given to read
    std::vector<SourceFault> faults_;
    prolog::Record directive_; ///< the place of the directive that is running, if one is
    SuppliedFacts supplied_;
};

} // namespace statewalk::prompt
