#include "gui/frame/guide_window.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "paint/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace statewalk::gui {
namespace {

/// As GitHub names a heading in a link.
QString anchorFor(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// The manual's pictures stand alone in their paragraphs.
void fitPicture(const QTextBlock& block, int width) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    if (QTextImageFormat image = cursor.charFormat().toImageFormat();
        image.isValid() && block.length() > 1) {
        image.setWidth(width);
        cursor.setCharFormat(image);
    }
}

} // namespace

GuideWindow::GuideWindow(QWidget* parent) : QWidget(parent, Qt::Window), page_(new QTextBrowser) {
    setWindowTitle(tr("Guide"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(55, 42) * fontMetrics().height());
    if (parent) resize(size().boundedTo(parent->size()));
    page_->setAccessibleName(windowTitle());
    page_->setOpenLinks(false);
    page_->document()->setDocumentMargin(14);

    auto* row = new FlowLayout;
    QPushButton* back = makeButton(tr("Back"));
    back->setEnabled(false);
    row->addWidget(back);
    const auto addPage = [&](const QString& title, const char* page) {
        QPushButton* button = makeButton(title);
        connect(button, &QPushButton::clicked, this, [=, this] { follow(QUrl(page)); });
        row->addWidget(button);
    };
    addPage(tr("Using Statewalk"), "guide.md");
    addPage(tr("For teachers"), "teaching.md");
    addPage(tr("All pages"), "../README.md#the-manual");
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(page_);

    connect(back, &QPushButton::clicked, page_, &QTextBrowser::backward);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(page_, &QTextBrowser::sourceChanged, this, &GuideWindow::tidyPage);
    connect(page_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { follow(page_->source().resolved(link)); });
    follow(QUrl("guide.md"));
    page_->setFocus();
}

void GuideWindow::follow(const QUrl& link) {
    const QUrl page = QUrl("qrc:/manual/docs/").resolved(link);
    if (!QFile::exists(':' + page.path())) return;
    page_->setSource(page, QTextDocument::MarkdownResource);
    page_->scrollToAnchor(page.fragment());
}

/// Qt's Markdown gives headings no anchors, pictures no bounds, and tables no room.
void GuideWindow::tidyPage() {
    QTextDocument* document = page_->document();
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
}

void GuideWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace statewalk::gui
