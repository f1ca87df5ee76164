#include "lessons/worksheet/variants.h"

#include "lessons/marking/model_answer.h"
#include "model/random.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <algorithm>
#include <map>
#include <set>

namespace statewalk {
namespace {

constexpr int mostStatesToVary = 100;
constexpr int triesForEachVariant = 60;

/// What is wrong with a variant, worst first. Zero throughout is the best.
struct Flaws {
    int sameMap = 0;       ///< earlier variants with the very same numbers
    int tooLong = 0;       ///< searches that do not fit in a table
    int sharedAnswers = 0; ///< earlier variants with the same order, summed over the searches
    int ties = 0;          ///< steps that are decided by the rule for ties

    friend auto operator<=>(const Flaws&, const Flaws&) = default;
};

struct Draft {
    PuzzlePtr puzzle;
    std::vector<std::vector<State>> orders; ///< one for each search
    Flaws flaws;
};

bool dependsOnNumbers(const SearchConfig& search) {
    const Algorithm& algorithm = findAlgorithm(search.algorithm);
    return algorithm.usesHeuristic || algorithm.choice == Choice::LowestG;
}

bool isTied(const Trace& trace, const Trace::Visit& visit) {
    const std::vector<int> best = trace.frontierAt(visit.begins - 1, 2);
    return trace.algorithm().ranksByCost() && best.size() == 2 &&
           trace.nodes()[best[0]].rank == trace.nodes()[best[1]].rank;
}

void expectVariants(const WorksheetOrder& order) {
    const PuzzleKind& kind = findKind(order.puzzle->kindName());
    if (!kind.vary) {
        std::vector<std::string> suitable;
        for (const PuzzleKind& other : catalog())
            if (other.vary) suitable.push_back(other.name);
        throw InputError(say("Variants with other costs are only for: %1.", join(suitable, ", ")));
    }
    if (order.puzzle->stateCount() > mostStatesToVary)
        throw InputError(say("Variants are made only of a map with up to %1 states, which fits on "
                             "a page.",
                             mostStatesToVary));
    if (order.pupils > WorksheetOrder::mostVariants)
        throw InputError(say("There can be up to %1 variants.", WorksheetOrder::mostVariants));
}

class VariantDrawer {
public:
    explicit VariantDrawer(const WorksheetOrder& order) : order_(order), random_(order.seed) {
        if (std::ranges::count(order.tasks, Task::Expansions) > 0) searches_ = order.searches();
        std::erase_if(searches_, std::not_fn(dependsOnNumbers));
        uses_.resize(searches_.size());
    }

    PuzzlePtr next() {
        Draft best = draft();
        for (int tries = 1; tries < triesForEachVariant && best.flaws != Flaws(); ++tries)
            if (Draft other = draft(); other.flaws < best.flaws) best = std::move(other);
        maps_.insert(best.puzzle->setup().source);
        for (std::size_t i = 0; i < searches_.size(); ++i)
            ++uses_[i][best.orders[i]];
        return best.puzzle;
    }

private:
    Draft draft() {
        Draft made{findKind(order_.puzzle->kindName()).vary(*order_.puzzle, random_)};
        made.flaws.sameMap = static_cast<int>(maps_.count(made.puzzle->setup().source));
        const std::size_t most = order_.steps > 0 ? order_.steps : WorksheetOrder::mostSteps;
        for (std::size_t i = 0; i < searches_.size(); ++i) {
            const ModelAnswer model = modelAnswer(made.puzzle, searches_[i], most, false, {});
            if (order_.steps == 0 && model.steps.size() > most) ++made.flaws.tooLong;
            std::vector<State>& states = made.orders.emplace_back();
            for (std::size_t step = 0; step < std::min(model.steps.size(), most); ++step) {
                states.push_back(model.stateAt(step));
                if (isTied(model.trace, model.steps[step])) ++made.flaws.ties;
            }
            made.flaws.sharedAnswers += uses_[i][states];
        }
        return made;
    }

    const WorksheetOrder& order_;
    Random random_;
    std::vector<SearchConfig> searches_;
    std::multiset<std::string> maps_;
    std::vector<std::map<std::vector<State>, int>> uses_; ///< of each order, for each search
};

} // namespace

std::vector<PuzzlePtr> drawVariants(const WorksheetOrder& order, const Progress& progress) {
    expectVariants(order);
    VariantDrawer drawer(order);
    std::vector<PuzzlePtr> puzzles;
    while (std::ssize(puzzles) < order.pupils) {
        progress.report(static_cast<double>(puzzles.size()) / order.pupils);
        puzzles.push_back(drawer.next());
    }
    return puzzles;
}

std::vector<std::string> sayWhichAnswersRepeat(const Worksheet& sheet) {
    std::vector<std::string> sentences;
    for (std::size_t place = 0; place < sheet.variants.front().size(); ++place) {
        const Exercise& first = sheet.variants.front()[place];
        std::set<std::vector<State>> orders;
        for (const std::vector<Exercise>& variant : sheet.variants)
            orders.insert(variant[place].order);
        if (first.task != Task::Expansions || orders.size() == sheet.variants.size()) continue;
        const std::string& title = findAlgorithm(first.search.algorithm).title;
        if (!dependsOnNumbers(first.search))
            sentences.push_back(
                say("%1 ignores costs, so its order is the same in every variant.", title));
        else
            sentences.push_back(say("Some variants share their order for %1. Different orders "
                                    "found: %2, for %3 variants.",
                                    title, orders.size(), sheet.variants.size()));
    }
    return sentences;
}

} // namespace statewalk
