#pragma once

#include "gui/widgets/card.h"
#include "session/search_run.h"

class QLabel;

namespace statewalk::gui {

class FrontierList;

/// The side panel with the counters and the frontier.
class FrontierCard : public Card {
    Q_OBJECT
public:
    FrontierCard(const PlaySession& session, SearchRun& search, QWidget* parent = nullptr);

    /// Turns updating on or off. The frontier is listed only while the card is active.
    void setActive(bool active);

signals:
    void nodeChosen(int node);

private:
    void refresh();

    const SearchRun& search_;
    QLabel* expanded_;
    QLabel* generated_;
    QLabel* frontier_;
    FrontierList* frontierList_;
};

} // namespace statewalk::gui
