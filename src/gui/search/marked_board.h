#pragma once

#include "gui/search/search_board.h"

namespace statewalk::gui {

/// The letter by which the quiz calls a candidate on a map: A to Z, then A1 and so on.
QString candidateLetter(int index);

/// The Search view's board, with marks on top: the tries that a backtracking search has given up,
/// and on a map the quiz's candidates, which can be clicked.
class MarkedBoard : public SearchBoard {
    Q_OBJECT
public:
    MarkedBoard(PlaySession& session, SearchRun& search, Clock& clock);

    void setCandidates(const std::vector<int>& nodes);
    [[nodiscard]] QPoint pixelOfCandidate(int index) const;
    /// Whether this search leaves marks on its board for the tries that it gives up.
    [[nodiscard]] static bool marksTries(const Trace& trace);
    /// The stage's marks for the tries that were given up on the way to the node in hand. A
    /// solution has none.
    [[nodiscard]] std::vector<Sprite> triedMarks() const;

signals:
    void candidateClicked(int node);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Candidate {
        int node = 0;
        QPointF place;
    };

    const SearchRun& run_;
    std::vector<Candidate> candidates_;
};

} // namespace statewalk::gui
