#pragma once

#include <QTextBrowser>

namespace statewalk::gui {

/// The manual, which is built into the program.
class GuideWindow : public QWidget {
    Q_OBJECT
public:
    explicit GuideWindow(QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow(const QUrl& link);
    void tidyPage();

    QTextBrowser* page_;
};

} // namespace statewalk::gui
