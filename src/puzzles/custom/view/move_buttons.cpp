#include "puzzles/custom/view/move_buttons.h"

#include "puzzles/custom/view/shapes.h"
#include "text/message.h"
#include "text/strings.h"

#include <algorithm>
#include <array>

namespace statewalk::custom {
namespace {
constexpr double buttonGap = 4;
constexpr int digitKeys = 9;
constexpr int mostButtons = 2 * digitKeys;
} // namespace

MoveButtons::MoveButtons(Point room, const Needs& needs) : width_(room.x) {
    const int moves = std::max(1, static_cast<int>(needs.moves));
    const auto arrange = [&](std::size_t letters, bool twoLines, int mostShown) {
        constexpr double roomForKey = 58;
        const double narrowest = roomForKey + letters * letterWidth * smallestType * 1.05;
        const int buttons = moves <= mostShown ? moves : digitKeys;
        const int most = std::clamp(static_cast<int>(room.x / narrowest), 1, buttons);
        pitch_.y = twoLines ? 62 : 50;
        rows_ = std::clamp(static_cast<int>(room.y / pitch_.y), 1, (buttons + most - 1) / most);
        columns_ = std::min(most, (buttons + rows_ - 1) / rows_);
        if (moves > 1 && capacity() == 1) rows_ = 2; // a move, and the button that turns the page
        pitch_.x = std::min(room.x / columns_, narrowest * 1.4);
    };
    const std::size_t lettersOfCost = needs.costs ? 9 : 0;
    constexpr std::size_t lettersOfMoreMoves = 13;
    arrange(std::max(needs.letters, lettersOfCost), needs.costs, mostButtons);
    if (moves > capacity()) arrange(std::max(needs.letters, lettersOfMoreMoves), true, digitKeys);
}

int MoveButtons::capacity() const {
    return std::min(columns_ * rows_, mostButtons);
}

/// The moves that have a key. Where all have room, turning the page only hands the keys on.
int MoveButtons::movesOnAPage(int moves) const {
    return moves <= capacity() ? digitKeys : std::clamp(capacity() - 1, 1, digitKeys - 1);
}

/// Buttons that do not fill one row stand in its middle.
Area MoveButtons::placeOf(int slot, int used) const {
    const double indent = (width_ - std::min(columns_, used) * pitch_.x) / 2;
    const auto [row, column] = std::div(slot, columns_);
    return {{indent + column * pitch_.x + buttonGap / 2, top_ + row * pitch_.y},
            pitch_ - Point{buttonGap, buttonGap}};
}

std::vector<MoveButtons::Button> MoveButtons::buttonsOn(int page, int moves) const {
    const int each = movesOnAPage(moves);
    const int first = page * each < moves ? page * each : 0; // the pane may have grown
    std::vector<Button> buttons;
    for (int move = 0; move < moves; ++move) {
        const bool hasKey = move >= first && move < first + each;
        if (hasKey || moves <= capacity())
            buttons.push_back({move, hasKey ? move - first + 1 : 0,
                               placeOf(static_cast<int>(buttons.size()), moves)});
    }
    if (moves > capacity()) buttons.push_back({{}, each + 1, placeOf(each, moves)});
    return buttons;
}

std::vector<Sprite> MoveButtons::sprites(const Puzzle& puzzle, const std::vector<Step>& steps,
                                         int page, std::optional<Move> hint) const {
    const auto moves = static_cast<int>(steps.size());
    const std::vector<Button> buttons = buttonsOn(page, moves);
    std::vector<Sprite> sprites;
    sprites.reserve(buttons.size());
    for (const Button& button : buttons) {
        const Step* step = button.move ? &steps[*button.move] : nullptr;
        std::string name = step ? puzzle.writeMove(step->move) : say("More moves");
        std::ranges::replace(name, '\t', ' ');
        const int first = buttons.front().move.value_or(0);
        const std::string note =
            !step ? say("%1 to %2 of %3", first + 1, first + sprites.size(), moves)
            : puzzle.costsAreEqual() ? ""
                                     : say("costs %1", step->cost);
        const std::string key = button.key > 0 ? std::to_string(button.key) : "→";
        sprites.push_back(
            {.id = static_cast<int>(sprites.size()) + 1,
             .shape = moveButtonShape,
             .centre = button.place.corner + button.place.size * 0.5,
             .size = button.place.size,
             .label = join(std::array{key, name, note}, "\t"),
             .spoken = button.key == 0 ? say("%1 has a key after the right arrow", name)
                       : note.empty()  ? say("Key %1: %2", key, name)
                                       : say("Key %1: %2, %3", key, name, note),
             .raised = step ? step->move == hint
                            : hint && std::ranges::none_of(sprites, &Sprite::raised)});
    }
    return sprites;
}

std::optional<MoveButtons::Press>
MoveButtons::pressed(const Gesture& gesture, const std::vector<Step>& steps, int page) const {
    const auto moves = static_cast<int>(steps.size());
    const int each = movesOnAPage(moves);
    const int pages = std::max(1, (moves + each - 1) / each);
    if (page >= pages) page = 0;
    if (gesture.kind == Gesture::Kind::Arrow && pages > 1)
        return Press{.page =
                         (page + (gesture.point.x + gesture.point.y > 0 ? 1 : pages - 1)) % pages};
    for (const Button& button : buttonsOn(page, moves)) {
        const bool hit = gesture.kind == Gesture::Kind::Click
                             ? holds(button.place, gesture.point)
                             : gesture.kind == Gesture::Kind::Digit && gesture.digit == button.key;
        if (hit)
            return button.move ? Press{steps[*button.move].move}
                               : Press{.page = (page + 1) % pages};
    }
    return {};
}

} // namespace statewalk::custom
