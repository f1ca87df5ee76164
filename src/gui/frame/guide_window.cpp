#include "gui/frame/guide_window.h"

#include "gui/widgets/flow_layout.h"
#include "paint/theme.h"
#include "ui_guide_window.h"

#include <QFile>
#include <QKeyEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <functional>

namespace statewalk::gui {
namespace {

/// As GitHub names a heading in a link.
QString anchorFor(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// The manual's pictures stand alone in their paragraphs. QTextBrowser cannot play an animation, so
/// it shows the still picture of the same name.
void fitPicture(const QTextBlock& block, int width) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    if (QTextImageFormat image = cursor.charFormat().toImageFormat();
        image.isValid() && block.length() > 1) {
        image.setName(image.name().replace(".gif", ".png"));
        image.setWidth(width);
        cursor.setCharFormat(image);
    }
}

/// While Qt reads a table, it lays it out again for each cell. A long one would take seconds.
void turnPage(QTextBrowser& browser, const std::function<void()>& load) {
    browser.document()->setLayoutEnabled(false);
    load();
    browser.document()->setLayoutEnabled(true);
}

} // namespace

GuideWindow::GuideWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), ui_(std::make_unique<Ui::GuideWindow>()) {
    ui_->setupUi(this);
    FlowLayout::install(*ui_->buttonRow);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(55, 42) * fontMetrics().height());
    if (parent) resize(size().boundedTo(parent->size()));
    ui_->page->document()->setDocumentMargin(14);

    const auto link = [this](QPushButton* button, const char* page) {
        connect(button, &QPushButton::clicked, this, [=, this] { follow(QUrl(page)); });
    };
    link(ui_->usage, "guide.md");
    link(ui_->teaching, "teaching.md");
    link(ui_->allPages, "../README.md#the-manual");
    ui_->back->setShortcut(QKeySequence::Back);
    connect(ui_->back, &QPushButton::clicked, this,
            [this] { turnPage(*ui_->page, [this] { ui_->page->backward(); }); });
    connect(ui_->page, &QTextBrowser::sourceChanged, this, &GuideWindow::tidyPage);
    connect(ui_->page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& target) { follow(ui_->page->source().resolved(target)); });
    follow(QUrl("guide.md"));
    ui_->page->setFocus();
}

GuideWindow::~GuideWindow() = default;

void GuideWindow::follow(const QUrl& link) {
    const QUrl page = QUrl("qrc:/manual/docs/").resolved(link);
    if (!QFile::exists(':' + page.path())) return;
    turnPage(*ui_->page, [&] { ui_->page->setSource(page, QTextDocument::MarkdownResource); });
    ui_->page->scrollToAnchor(page.fragment());
}

/// Qt's Markdown gives headings no anchors, pictures no bounds, and tables no room.
void GuideWindow::tidyPage() {
    QTextDocument* document = ui_->page->document();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        fitPicture(block, width() - 90);
        if (block.blockFormat().headingLevel() == 0) continue;
        QTextBlockFormat room;
        room.setTopMargin(14);
        cursor.mergeBlockFormat(room);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorFor(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().line);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(4);
            table->setFormat(format);
        }
    document->setLayoutEnabled(true); // now, since Back is about to scroll to where the reader was
}

void GuideWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace statewalk::gui
