#include "gui/play/banner.h"

#include "gui/look/flat_style.h"
#include "gui/parts/commentary.h"
#include "gui/play/idea_switches.h"
#include "gui/play/stars.h"
#include "gui/widgets/controls.h"
#include "puzzles/unread_rules.h"
#include "session/harder.h"
#include "session/win.h"
#include "text/input_error.h"

#include "session/problems.h"
#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QSettings>

namespace statewalk::gui {

Banner::Banner(PlaySession& session, IdeaSwitches& ideas)
    : session_(session), ideas_(ideas), stars_(new StarRow), notice_(new Notice),
      offerButton_(makeButton(QString())),
      bests_(QFileInfo(QSettings().fileName()).dir().filePath("personal-bests.json")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(stars_);
    row->addWidget(notice_, 1);
    row->addWidget(offerButton_);
    offerButton_->setObjectName("offer");
    offerButton_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(offerButton_, &QPushButton::clicked, this, [this] {
        const auto accept = acceptOffer_; // it may replace the offer
        accept();
    });
    connect(&session, &PlaySession::puzzleChanged, this, &Banner::lookUpPersonalBest);
    connect(&session, &PlaySession::leavingRecord, this, [this] { finder_.cancel(); });
    connect(&session, &PlaySession::won, this, &Banner::keepPersonalBest);
    connect(&session, &PlaySession::changed, this, &Banner::refresh);
    connect(&ideas, &IdeaSwitches::changed, this, &Banner::refresh);
    lookUpPersonalBest();
    refresh();
}

void Banner::setNarrow(bool narrow) {
    if (std::exchange(narrow_, narrow) != narrow) refresh();
}

void Banner::refresh() {
    const Puzzle& puzzle = *session_.puzzle();
    Remark remark = Commentary(session_, ideas_.shown()).remark();
    if (isOnlyForPrompt(puzzle.faults()) && !session_.reply().refuses)
        remark.mood = Remark::Mood::Plain;
    const std::optional<Win> win = winIn(session_);
    if (win && !newsOfBest_.isEmpty()) remark.text += ' ' + newsOfBest_;
    if (const auto explain = ideas_.explainerOfObstacle(); explain && !remark.offers.empty())
        remark.offers.push_back({tr("Why?"), explain});

    const bool finished = puzzle.isGoal(session_.state()) && session_.timeline().position() > 0;
    if (!finished) finder_.cancel();
    if (finder_.running())
        remark = {.text = tr("Looking for a harder one..."), .offers = {{tr("Cancel"), [this] {
                                                                             finder_.cancel();
                                                                             refresh();
                                                                         }}}};
    else if (finished && remark.offers.empty() && !session_.showsLessonPuzzle())
        remark.offers.push_back(
            session_.wasShownTheWay()
                ? Remark::Offer{tr("Try it yourself"), [this] { session_.restart(); }}
                : Remark::Offer{tr("Try a harder one"), [this] { tryHarderOne(); }});
    stars_->setStars(win ? win->stars() : 0);
    showRemark(std::move(remark));
}

/// A single offer stands beside the words, so that the board keeps its size when it appears.
void Banner::showRemark(Remark remark) {
    const bool single = remark.offers.size() == 1 && !narrow_;
    if (single) {
        offerButton_->setText(remark.offers.front().title);
        FlatStyle::setPrimary(offerButton_, remark.mood == Remark::Mood::Good);
        acceptOffer_ = remark.offers.front().accept;
        remark.offers.clear();
    }
    offerButton_->setVisible(single);
    notice_->setRemark(std::move(remark));
}

void Banner::lookUpPersonalBest() {
    personalBest_ = bests_.of(*session_.puzzle());
    emit personalBestChanged();
}

void Banner::keepPersonalBest() {
    const std::optional<Win> win = winIn(session_);
    newsOfBest_.clear();
    if (!win || win->hints > 0) return refresh();
    if (personalBest_ && cheaper(win->score, *personalBest_))
        newsOfBest_ = tr("You beat your own best!");
    try {
        bests_.offer(*session_.puzzle(), win->score);
    } catch (const InputError& error) {
        newsOfBest_ = tr("Your personal best cannot be kept. %1").arg(error.what());
    }
    lookUpPersonalBest();
    refresh();
}

void Banner::tryHarderOne() {
    const double cost = std::min(session_.optimalCost().atMost, session_.timeline().path().cost());
    finder_.start([this, cost, puzzle = session_.puzzle(),
                   goal = session_.defaultGoal()](const Job::Worker& worker) {
        return [this, harder = harderThan(*puzzle, cost, goal, worker.stop())] {
            if (harder) return session_.open(harder);
            session_.setReply(
                {isWrittenInProlog(*session_.puzzle())
                     ? tr("No harder start was found. Change the rules to make it harder.")
                     : tr("No harder one was found. Press Edit to make your own.")});
            refresh();
        };
    });
    refresh();
}

} // namespace statewalk::gui
