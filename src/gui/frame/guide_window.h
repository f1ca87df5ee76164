#pragma once

#include <QUrl>
#include <QWidget>
#include <memory>

namespace Ui {
class GuideWindow;
}

namespace statewalk::gui {

/// The window that shows the built-in manual.
class GuideWindow : public QWidget {
    Q_OBJECT
public:
    explicit GuideWindow(QWidget* parent);
    ~GuideWindow() override;

    /// Turns to a page of the manual, such as "guide.md".
    void follow(const QUrl& link);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void tidyPage();

    std::unique_ptr<Ui::GuideWindow> ui_;
};

} // namespace statewalk::gui
