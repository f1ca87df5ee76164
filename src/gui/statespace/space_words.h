#pragma once

#include "gui/statespace/space_layout.h"

#include <QCoreApplication>

namespace statewalk::gui {

/// Writes a count as "181,440" or, if that would be too long to read, as "1.0 × 10¹³".
QString writeLargeCount(double count);
/// The same for a count that is only estimated. It is rounded to two figures.
QString writeEstimate(double count);

/// The sentences that stand above the picture of a state space.
class SpaceWords {
    Q_DECLARE_TR_FUNCTIONS(SpaceWords)
public:
    explicit SpaceWords(const SpaceLayout& spaceLayout) : space_(spaceLayout) {}

    /// "181,440 states"
    [[nodiscard]] QString size() const;
    /// What the picture is, where the pupil is in it, and what to do. Without `hints`, it does not
    /// tell how far away the goal is.
    [[nodiscard]] QString forPupilAt(State state, bool hints) const;
    /// One sentence only, which can be shown large while presenting.
    [[nodiscard]] QString forClassAt(State state, bool hints) const;

private:
    [[nodiscard]] QString whereYouAre(State state, bool hints) const;
    [[nodiscard]] QString whatItIs() const;
    [[nodiscard]] QString howFar(State state) const;
    [[nodiscard]] QString solutionsAhead(State state) const;

    const SpaceLayout& space_;
};

} // namespace statewalk::gui
