#include "puzzles/graph/view/graph_storyboard.h"

#include "puzzles/graph/names.h"
#include "puzzles/graph/view/layout.h"
#include "terminal/characters.h"
#include "terminal/escapes.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/utf8.h"

#include <algorithm>

namespace statewalk::graph {
namespace {

constexpr int topRow = 5;
constexpr int mapRows = 17;
constexpr int columns = vt::screenColumns - 1; // some terminals wrap on the last
constexpr int longestLabel = 14;
constexpr int mostNodesOnMap = 40;

struct Spot {
    int row = 0;
    int column = 0;
};

int cellsForName(std::string_view name) {
    return vt::cellsFor(vt::Utf8Decoder().decode(name));
}

/// The bytes of each cell of the screen, so that a frame need send only what changes.
class Sheet {
public:
    void write(Spot at, std::string_view text, bool reversed = false) {
        for (const char32_t letter : vt::Utf8Decoder().decode(text)) {
            const int width = vt::cellsFor(letter);
            if (at.column + width > columns) return;
            const std::string bytes = vt::toUtf8(std::u32string(1, letter));
            if (width == 0 && at.column > 0) cells_[at.row][at.column - 1] += bytes;
            if (width > 0)
                cells_[at.row][at.column++] =
                    reversed ? vt::reverseVideo + bytes + vt::plain : bytes;
            if (width == 2) cells_[at.row][at.column++].clear();
        }
    }

    [[nodiscard]] bool isBlank(Spot at) const { return cells_[at.row][at.column] == " "; }

    [[nodiscard]] std::string changesFrom(const Sheet& old) const {
        std::string bytes;
        for (int row = 0; row < mapRows; ++row) {
            if (cells_[row] == old.cells_[row]) continue;
            // Terminals differ on how wide other scripts are, so such a row is sent whole.
            if (isWide(row) || old.isWide(row)) {
                std::string line = join(cells_[row], "");
                line.erase(line.find_last_not_of(' ') + 1);
                bytes += vt::moveTo(topRow + row, 1) + vt::eraseRestOfLine + line;
                continue;
            }
            for (int column = 0, cursor = -1; column < columns; ++column) {
                if (cells_[row][column] == old.cells_[row][column]) continue;
                if (cursor != column) bytes += vt::moveTo(topRow + row, column + 1);
                bytes += cells_[row][column];
                cursor = column + 1;
            }
        }
        return bytes;
    }

private:
    [[nodiscard]] bool isWide(int row) const {
        const std::string line = join(cells_[row], "");
        return widthOf(line) != std::ssize(line);
    }

    using Row = std::vector<std::string>;
    std::vector<Row> cells_ = std::vector<Row>(mapRows, Row(columns, " "));
};

std::string cutShort(const std::string& name, int most) {
    std::u32string letters = vt::Utf8Decoder().decode(name);
    if (cellsForName(name) <= most) return name;
    while (vt::cellsFor(letters) >= most)
        letters.pop_back();
    return vt::toUtf8(letters) + '~';
}

std::string branchFor(const Step& step) {
    std::string branch = "  +-- " + writeNumber(step.cost) + ' ';
    branch.resize(std::max<std::size_t>(branch.size() + 1, 16), '-');
    return branch + "> ";
}

std::vector<Spot> lineBetween(Spot from, Spot to) {
    const int down = to.row - from.row;
    const int across = to.column - from.column;
    const int steps = std::max(std::abs(down), std::abs(across) / 2);
    std::vector<Spot> spots;
    for (int i = 1; i < steps; ++i)
        spots.push_back({from.row + static_cast<int>(std::lround(1.0 * down * i / steps)),
                         from.column + static_cast<int>(std::lround(1.0 * across * i / steps))});
    return spots;
}

class GraphStoryboard final : public Storyboard {
public:
    GraphStoryboard(NetworkPtr network, std::vector<int> goals, std::string goalNames)
        : network_(std::move(network)), goals_(std::move(goals)), goalNames_(std::move(goalNames)) {
        if (network_->size() <= mostNodesOnMap) placeLabels();
    }

    [[nodiscard]] std::string draw(State state) const override {
        return sheetAt(nodeOf(state)).changesFrom({});
    }

    [[nodiscard]] std::vector<std::string> frames(State before, const Step& step) const override {
        std::vector<std::string> frames;
        Sheet shown = sheetAt(nodeOf(before));
        const Sheet scenery = spots_.empty() ? shown : mapWith({});
        const auto show = [&](const Sheet& next) {
            frames.push_back(next.changesFrom(shown));
            shown = next;
        };
        for (const Spot spot : track(nodeOf(before), step)) {
            Sheet next = scenery;
            next.write(spot, "@", true);
            show(next);
        }
        show(sheetAt(step.move));
        return frames;
    }

    [[nodiscard]] std::string banner() const override {
        return "\n\n"
               "    ********************************************\n"
               "    *  Enter route goals in the form ...       *\n"
               "    *     ?-  route(arad,bucharest).           *\n"
               "    ********************************************\n\n";
    }

private:
    [[nodiscard]] std::string label(int node) const {
        const std::string name = cutShort(network_->name(node), longestLabel);
        return std::ranges::binary_search(goals_, node) ? '*' + name + '*' : '(' + name + ')';
    }

    [[nodiscard]] Spot leftEnd(int node) const {
        const int width = cellsForName(label(node));
        return {spots_[node].row, std::clamp(spots_[node].column - width / 2, 0, columns - width)};
    }

    /// Leaves no spots if two labels would overlap.
    void placeLabels() {
        constexpr int margin = 5;
        std::vector<Point> places(network_->size());
        for (int node = 0; node < network_->size(); ++node)
            places[node] = network_->place(node);
        const Bounds bounds(places);
        const auto scaled = [](double offset, double extent, int room) {
            return static_cast<int>(std::lround(room * (extent > 0 ? offset / extent : 0.5)));
        };
        const Point extent{bounds.size().x, std::max(bounds.size().y, bounds.size().x / 3)};
        for (const Point place : places)
            spots_.push_back(
                {scaled(place.y - bounds.least.y, extent.y, mapRows - 2),
                 margin + scaled(place.x - bounds.least.x, extent.x, columns - 1 - 2 * margin)});
        Sheet taken;
        for (int node = 0; node < network_->size(); ++node) {
            const Spot left = leftEnd(node);
            const int width = cellsForName(label(node));
            for (int i = 0; i < width; ++i)
                if (!taken.isBlank({left.row, left.column + i})) return spots_.clear();
            taken.write(left, std::string(width, '#'));
        }
    }

    [[nodiscard]] Sheet sheetAt(int node) const {
        return spots_.empty() ? signpostAt(node) : mapWith(node);
    }

    [[nodiscard]] Sheet mapWith(std::optional<int> walker) const {
        Sheet sheet;
        for (const Edge& edge : network_->edges()) {
            const auto [first, second] = std::minmax(edge.from, edge.to);
            for (const Spot spot : lineBetween(spots_[first], spots_[second]))
                sheet.write(spot, ".");
        }
        for (int node = 0; node < network_->size(); ++node)
            sheet.write(leftEnd(node), label(node), node == walker);
        return sheet;
    }

    static constexpr int mostBranches = mapRows - 4;
    static constexpr int indent = 4;

    [[nodiscard]] Sheet signpostAt(int node) const {
        constexpr int longestName = 48;
        Sheet sheet;
        sheet.write({0, indent}, say("Goal: %1", cutShort(goalNames_, longestName)));
        sheet.write({2, indent}, '(' + cutShort(network_->name(node), longestName) + ')', true);
        const auto steps = network_->stepsFrom(node);
        for (int i = 0; i < std::min<int>(std::ssize(steps), mostBranches); ++i)
            sheet.write({3 + i, indent},
                        branchFor(steps[i]) + cutShort(network_->name(steps[i].move), longestName));
        if (steps.size() > mostBranches)
            sheet.write({3 + mostBranches, indent},
                        say("  +-- and %1 more", writeCount(steps.size() - mostBranches)));
        return sheet;
    }

    [[nodiscard]] std::vector<Spot> track(int from, const Step& step) const {
        if (!spots_.empty()) {
            auto line =
                lineBetween(spots_[std::min(from, step.move)], spots_[std::max(from, step.move)]);
            if (from > step.move) std::ranges::reverse(line);
            return line;
        }
        const auto steps = network_->stepsFrom(from);
        const auto shown = steps.first(std::min<std::size_t>(steps.size(), mostBranches));
        const auto branch = static_cast<int>(std::ranges::find(shown, step) - shown.begin());
        const Spot corner{3 + branch, indent + 2};
        std::vector<Spot> spots = lineBetween({2, corner.column}, corner);
        for (int column = corner.column; column <= indent + 16; column += 2)
            spots.push_back({corner.row, column});
        return spots;
    }

    NetworkPtr network_;
    std::vector<int> goals_; ///< in ascending order
    std::string goalNames_;
    std::vector<Spot> spots_; ///< the middle of each label; empty where the map does not fit
};

} // namespace

std::unique_ptr<Storyboard> makeStoryboard(NetworkPtr network, std::vector<int> goals,
                                           std::string goalNames) {
    return std::make_unique<GraphStoryboard>(std::move(network), std::move(goals),
                                             std::move(goalNames));
}

std::string drawAsText(const Network& network, int node) {
    std::string text = network.name(node) + '\n';
    for (const Step& step : network.stepsFrom(node))
        text += branchFor(step) + network.name(step.move) + '\n';
    return text;
}

} // namespace statewalk::graph
