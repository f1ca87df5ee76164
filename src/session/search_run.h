#pragma once

#include "search/config.h"
#include "search/trace/tree_layout.h"
#include "session/play_session.h"

#include <map>

namespace statewalk {

/// The search that the window shows: its method, its trace, and a cursor in that trace. It always
/// searches from the puzzle's start, and runs only once a view asks for it.
class SearchRun : public Playable {
    Q_OBJECT
public:
    /// How far one step goes: one line of pseudo-code, or one expansion of a node.
    enum class Stride { Line, Expansion };

    SearchRun(const PlaySession& session, Clock& clock);

    [[nodiscard]] const Algorithm& algorithm() const { return *algorithm_; }
    [[nodiscard]] const std::string& heuristic() const { return heuristic_; }
    /// The heuristic that the algorithm really uses. Empty if it uses none.
    [[nodiscard]] std::string heuristicInUse() const;
    [[nodiscard]] const SearchRules& rules() const { return rules_; }
    /// Chooses the algorithm and the heuristic, which must both suit the session's puzzle. An empty
    /// `heuristic` keeps the current one.
    void setMethod(const std::string& algorithm, const std::string& heuristic = {});
    void setRules(const SearchRules& rules);
    /// The algorithm, the heuristic and the rules, as they are saved.
    [[nodiscard]] SearchConfig config() const { return {algorithm_->name, heuristic_, rules_}; }
    /// Takes over as much of a configuration as suits the puzzle.
    void setConfig(const SearchConfig& config);
    /// The same, and its algorithm and heuristic are also the first choice for every other puzzle.
    void setUsualConfig(const SearchConfig& config);

    /// Starts the search. It does nothing if a trace exists or is being recorded, or if Solve is
    /// off.
    void ensureStarted();
    /// Starts the search if need be, and goes to its end as soon as the trace has arrived.
    void showEndWhenReady();
    /// Stops the part of the search that goes on after the trace is full.
    void cancel() { stopBeyondCap_.request_stop(); }

    /// The search's trace. Null until it has been recorded.
    [[nodiscard]] const std::shared_ptr<const Trace>& trace() const { return trace_; }
    [[nodiscard]] const std::shared_ptr<const TreeLayouts>& layouts() const { return layouts_; }
    [[nodiscard]] bool searching() const { return job_.running(); }
    /// Whether nothing could be recorded. outcome() then says why.
    [[nodiscard]] bool failed() const { return !trace_ && !outcome_.reason.empty(); }
    /// Whether the cursor is at the end of a trace that filled up before the search ended.
    [[nodiscard]] bool pastRecording() const {
        return trace_ && trace_->capped() && cursor_ == length();
    }
    /// The result of the whole search, including any unrecorded part. While the search runs, it
    /// holds the progress so far.
    [[nodiscard]] const Outcome& outcome() const { return outcome_; }

    [[nodiscard]] Stride stride() const { return stride_; }
    void setStride(Stride stride);

    int length() const override { return trace_ ? trace_->length() : 0; }
    int position() const override { return cursor_; }
    bool playing() const override { return playing_; }
    bool waiting() const override { return searching() && !trace_; }
    void seek(int position) override;
    void step(int by) override;
    void togglePlaying() override;
    int stepCount() const override;
    int stepsTaken() const override;
    void seekStep(int step) override;
    /// At speed 1, even a long search plays to its end in ten seconds. At readingSpeed, every
    /// search takes two seconds for a step.
    void setSpeed(double speed) override { speed_ = speed; }
    /// How many times faster than a short search at speed 1 the steps are coming.
    [[nodiscard]] double speed() const;
    /// Whether it is playing too fast for anyone to follow each step.
    [[nodiscard]] bool hurrying() const;

signals:
    /// The puzzle, the method or the rules have changed, and the trace is gone.
    void methodChanged();
    void traceChanged();
    /// The user has written a heuristic with a new name, and it is now the chosen one.
    void heuristicWritten(const QString& name);

private:
    void suitPuzzle();
    /// Returns the name of a heuristic that the user has just written, or an empty name.
    std::string noteWrittenHeuristics();
    void adopt(const SearchConfig& config);
    void forget();
    void fail(const QString& why);
    void receive(std::shared_ptr<const Trace> trace, std::shared_ptr<const TreeLayouts> layouts);
    [[nodiscard]] int after(int strides) const;
    [[nodiscard]] double stepsPerSecond() const;
    void advance(double seconds);

    const PlaySession& session_;
    Clock& clock_;
    SearchConfig usual_;
    /// What was asked for while a stand-in is on show. It may suit the real puzzle.
    std::optional<SearchConfig> postponed_;
    bool namedWhileLoading_ = false; ///< setConfig() has named a heuristic for the stand-in
    std::string kind_;
    std::vector<std::string> written_; ///< the names of the user's own heuristics
    /// For each kind of puzzle, the user's own heuristic that was chosen when they left it.
    std::map<std::string, std::string> ownHeuristicOf_;
    std::vector<std::string> places_; ///< some of the names on the map
    std::string suited_;              ///< the algorithm that suits it
    const Algorithm* algorithm_;
    std::string heuristic_;
    SearchRules rules_;
    std::shared_ptr<const Trace> trace_;
    std::shared_ptr<const TreeLayouts> layouts_;
    std::vector<int> stops_; ///< the cursors at the start, and after each whole expansion
    Outcome outcome_;
    int cursor_ = 0;
    Stride stride_ = Stride::Expansion;
    bool playing_ = false;
    double speed_ = 1;
    double stridesOwed_ = 0;
    std::stop_source stopBeyondCap_;
    Job job_{std::bind_front(&SearchRun::fail, this)};
};

} // namespace statewalk
