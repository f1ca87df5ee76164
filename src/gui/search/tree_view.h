#pragma once

#include "gui/search/tree_painter.h"
#include "gui/widgets/pan_zoom_view.h"
#include "print/figure.h"
#include "session/search_run.h"

namespace statewalk::gui {

/// Shows the search tree as far as it has grown, as large as fits. Once the tree is too large to
/// read, the view follows the node in hand, but it draws back for a fast search and at the end.
class TreeView : public PanZoomView {
    Q_OBJECT
public:
    static constexpr int narrowestForCloseUp = 700;

    TreeView(SearchRun& search, Clock& clock, QWidget* parent = nullptr);

    /// Turns updating on or off. The tree follows the search only while it is active.
    void setActive(bool active);

    /// While it follows, the view chooses its own place and scale.
    void setFollowing(bool following);
    /// While the quiz asks, its candidates are all kept in sight, and f is left for pupils to work
    /// out.
    void setCandidates(std::vector<int> nodes);
    /// Keeps the whole tree in sight, however small that makes its nodes.
    void setAlwaysWhole(bool whole) { alwaysWhole_ = whole; }
    /// For a class, the view follows with a close-up of the node in hand and its children.
    void setPresenting(bool presenting);
    /// Whether this puzzle, at this point of the search, is shown in close-up if there is room.
    [[nodiscard]] bool suitsCloseUp() const;
    /// The node whose close-up is on show, or Trace::none.
    [[nodiscard]] int closeUp() const;
    /// Calls the costs g, h and f, as the table and the pseudo-code do.
    void setLetters(bool withLetters);
    /// Draws a ring around a node, and brings it into sight. Trace::none clears the selection.
    void select(int node);
    [[nodiscard]] QPointF pixelOf(int node) const { return treePainter().pixelOf(node); }
    /// A figure of the whole tree. Empty if the tree is too large to show with its boards.
    [[nodiscard]] std::optional<print::Figure> wholeTree() const;

signals:
    void nodeClicked(int node);

protected:
    QRectF extent() const override { return grown_; }
    double closestScale() const override { return 3.2 * readableScale(); }
    double verticalScale() const override { return verticalScaleAt(scale()); }
    void clicked(QPointF pixel) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void changeEvent(QEvent* event) override;

private:
    /// A place and a scale to look at.
    struct Aim {
        QPointF place;
        double scale = 1;
    };

    void refresh();
    [[nodiscard]] bool atTheStart() const;
    [[nodiscard]] bool wantsOverview() const;
    [[nodiscard]] Aim aim() const;
    [[nodiscard]] Aim aimAtCandidates() const;
    [[nodiscard]] Aim aimAtCloseUp() const;
    [[nodiscard]] bool wantsCloseUp() const;
    [[nodiscard]] double rowPitch() const { return TreePainter::rowPitch(*trace_, card_); }
    [[nodiscard]] Aim withWholeRows(Aim aim, int depthInHand) const;
    [[nodiscard]] double verticalScaleAt(double scale) const;
    [[nodiscard]] double readableScale() const;
    void measureGrowth();
    void follow(bool glide);
    void glideOn(double seconds);
    [[nodiscard]] QPointF placeOf(int node) const;
    [[nodiscard]] TreePainter treePainter() const;

    SearchRun& search_;
    Clock& clock_;
    std::shared_ptr<const Trace> trace_;
    std::unique_ptr<Miniature> miniature_;
    std::unique_ptr<Miniature> smallMiniature_;
    std::shared_ptr<const TreeLayouts> layouts_;
    const TreeLayout* layout_ = nullptr;
    int cursor_ = 0;
    QSizeF tallCard_{1, 1};
    QSizeF card_{1, 1};
    QRectF grown_{0, 0, 1, 1};
    bool following_ = true;
    std::vector<int> candidates_;
    bool withLetters_ = false;
    bool widePictures_ = false; ///< they need the whole width of a card, as towers do
    bool presenting_ = false;
    bool active_ = false;
    bool overview_ = false;
    bool alwaysWhole_ = false;
    double widening_ = 1;               ///< of cards whose numbers are long
    std::optional<double> chosenScale_; ///< set when the pupil has zoomed
    std::optional<Aim> heading_;        ///< where the view is gliding to
    int selected_ = Trace::none;
};

} // namespace statewalk::gui
